// SPDX-License-Identifier: MIT
#include "views/golf/table_style.h"

#include "views/golf/card_art.h"

namespace parlour::golf {
namespace {

const QStringList FeltIds = {"green", "blue", "wine", "slate"};
const QStringList BackIds = {"lattice", "waves", "stars", "tartan"};

/// The default theme has a section for each felt but its own.
const Theme& themeWithFelt(const QString& felt)
{
    return Theme::named({}, FeltIds.indexOf(felt) > 0 ? "golf-" + felt : QString("golf"));
}

QString patternOf(const QString& back)
{
    return BackIds.indexOf(back) > 0 ? back : QString();
}

Drawing feltSwatch(const QString& felt)
{
    return [felt](Stage& stage, const QRect& area) {
        const Theme& before = stage.theme();
        stage.setTheme(themeWithFelt(felt));
        chrome::felt(stage, area);
        stage.setTheme(before);
    };
}

Drawing backSwatch(const QString& back)
{
    return [back](Stage& stage, const QRect& area) {
        stage.picture(area.topLeft(), cardBack(themeWithFelt({}), area.size(), patternOf(back)));
    };
}

} // namespace

TableStyle::TableStyle(const Preferences& preferences)
    : m_theme(&Theme::named(preferences.get(settings::ThemeId), "golf")),
      m_options{.isFlat = m_theme->isFlat(),
                .isLeftHanded = preferences.get(LeftHanded),
                .hasTally = preferences.get(ShowTally)}
{
    if (m_theme == &themeWithFelt({})) {
        m_theme = &themeWithFelt(preferences.get(Felt));
        m_pattern = patternOf(preferences.get(CardBack));
    }
}

QList<GameUi::Look> TableStyle::looks()
{
    const QStringList feltNames = {tr("Green"), tr("Blue"), tr("Wine red"), tr("Grey")};
    const QStringList backNames = {tr("Lattice"), tr("Waves"), tr("Stars"), tr("Tartan")};
    GameUi::Look felts{Felt, tr("Felt (Parlour theme)"), {}};
    for (int index = 0; index < FeltIds.size(); ++index)
        felts.swatches.append({FeltIds[index], feltNames[index], feltSwatch(FeltIds[index])});
    GameUi::Look backs{CardBack, tr("Card backs (Parlour theme)"), {}};
    for (int index = 0; index < BackIds.size(); ++index)
        backs.swatches.append({BackIds[index], backNames[index], backSwatch(BackIds[index])});
    return {felts, backs};
}

QPixmap TableStyle::back(QSize size) const
{
    return cardBack(theme(), size, m_pattern);
}

Layout TableStyle::layout(const QRect& table, bool isReview) const
{
    Layout::Options options = m_options;
    options.isReview = isReview;
    return {table, options};
}

} // namespace parlour::golf
