// SPDX-License-Identifier: MIT
#include "app/screens/home_screen.h"

#include "app/screens/game_uis.h"
#include "views/shell/standard_commands.h"
#include "views/style/shapes.h"
#include "views/table/game_ui.h"

#include <QGuiApplication>
#include <QTimer>

using namespace std::chrono_literals;

namespace parlour {
namespace {

constexpr int HomeBarHeight = chrome::BarHeight + 2;

} // namespace

HomeScreen::HomeScreen(Storage& storage, Clock& clock, const GameUi& focused)
    : Screen(storage.preferences(), clock, {})
{
    for (const GameUi* ui : catalog::uis())
        m_entries.append({ui, storage.saved(ui->kind().id()).canContinue()});
    targets().setFocus(focused.kind().id());

    // A moment later, so that a long history does not compete with the first picture.
    QTimer::singleShot(100ms, this, [this, &storage] {
        for (Entry& entry : m_entries) {
            const auto query = [id = entry.ui->kind().id()](const History& history) {
                return history.tally(id);
            };
            storage.ask(query, this, [this, &entry](Tally tally) {
                entry.tally = tally;
                refresh();
            });
        }
    });
}

const GameUi& HomeScreen::focusedGame() const
{
    const Target* focused = stage().targets().focused();
    for (const Entry& entry : m_entries) {
        if (focused && entry.ui->kind().id() == focused->id)
            return *entry.ui;
    }
    return *m_entries.constFirst().ui;
}

void HomeScreen::composeBackground(Stage& stage, const QRect& area)
{
    constexpr QSize Roomiest(620, 330);
    constexpr int Gap = 10;
    QRect rest = area;
    stage.fill(rest, Ink::Backdrop);
    takeBottom(rest, HomeBarHeight);
    rest = centredIn(rest, (rest.size() - QSize(2 * Gap, 12)).boundedTo(Roomiest));

    QRect header = takeTop(rest, rest.height() / 4);
    takeRight(header,
              chrome::emblem(stage, header.adjusted(0, 0, 0, -8), header.width() >= 440 ? 3 : 2));
    header = centredIn(header, {header.width(), 52});
    stage.label(takeTop(header, 30), QGuiApplication::applicationDisplayName().toUpper(),
                {.ink = Ink::Accent, .face = Face::Title, .scale = 2});
    stage.label(takeTop(header, chrome::LineHeight), tr("Three games from the type-in years"),
                {Ink::Dim});

    const int count = int(m_entries.size());
    const int width = (rest.width() - (count - 1) * Gap) / count;
    for (int index = 0; index < count; ++index) {
        composeEntry(stage, takeLeft(rest, width), index);
        takeLeft(rest, Gap);
    }
}

void HomeScreen::composeBars(Stage& stage, const QRect& area, const Commands& onBar)
{
    QRect rest = area;
    chrome::keyBar(stage, takeBottom(rest, HomeBarHeight), onBar);
}

Commands HomeScreen::commands()
{
    const auto choose = [this](Mode mode) {
        return [this, mode] { emit chosen(focusedGame(), mode); };
    };
    return {{"play", tr("Play"), {Qt::Key_Return}, choose(Mode::Play)},
            StandardCommands::demonstration().withAction(choose(Mode::Demonstration)),
            StandardCommands::statistics().withAction([this] { emit statisticsRequested(); }),
            StandardCommands::rules().withAction([this] { emit rulesRequested(); })};
}

void HomeScreen::composeEntry(Stage& stage, const QRect& box, int index)
{
    const GameUi& ui = *m_entries[index].ui;
    const Tally tally = m_entries[index].tally;
    const QString offer = m_entries[index].canContinue ? tr("Continue") : tr("New game");
    const QString remark =
        tally.played > 0 ? tr("%L1 won of %L2").arg(tally.won).arg(tally.played) : ui.blurb();
    stage.targets().add({.id = ui.kind().id(),
                         .name = ui.title(),
                         .area = box,
                         .activate = [this, &ui] { emit chosen(ui, Mode::Play); },
                         .keys = {digitKey(index + 1)},
                         .detail = asSentences({offer, remark})});
    stage.panel(box, Ink::Raised);
    if (stage.targets().revealsFocus(ui.kind().id()))
        stage.frame(grown(box, 4), Ink::Accent, 3, 3);

    QRect rest = grown(box, -3);
    const bool isNarrow = rest.width() < 110; // the remark then takes two lines
    QRect words = takeBottom(rest, isNarrow ? 66 : 54).adjusted(0, 5, 0, -3);
    stage.label(takeTop(words, 18), QString::number(index + 1) + "  " + ui.title().toUpper(),
                {Ink::Text, Qt::AlignHCenter, Face::Title});
    stage.label(takeTop(words, 14), offer, {Ink::Accent, Qt::AlignHCenter});
    stage.paragraph(words, remark, {Ink::Dim, Qt::AlignHCenter});

    stage.setTheme(Theme::named(preferences().get(settings::ThemeId), ui.kind().id()));
    ui.composePoster(stage, rest);
    stage.setTheme(theme());
}

} // namespace parlour
