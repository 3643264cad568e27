// SPDX-License-Identifier: MIT
#include "app/screens/preferences_page.h"

#include "app/launch/language_control.h"
#include "app/launch/languages.h"
#include "app/screens/game_uis.h"
#include "app/sound/sound_control.h"
#include "views/style/percent.h"
#include "views/style/shapes.h"
#include "views/table/game_ui.h"
#include "views/table/tip_layer.h"

namespace parlour {
namespace {

using GroupStyle = Form::Group::Style;

template <class T>
Form::Item choiceOf(Preferences& preferences, const Setting<T>& setting, const T& value,
                    const QString& title)
{
    return {setting.key + u'=' + QVariant(value).toString(), title,
            [&preferences, setting, value] { preferences.set(setting, value); },
            preferences.get(setting) == value};
}

Form::Item switchOf(Preferences& preferences, const Setting<bool>& setting, const QString& title)
{
    const bool isOn = preferences.get(setting);
    return {setting.key, title, [&preferences, setting, isOn] { preferences.set(setting, !isOn); },
            isOn};
}

/// The theme's felt, with its four suits on cards.
Drawing sampleOf(const QString& id)
{
    return [id](Stage& stage, const QRect& area) {
        const Theme& before = stage.theme();
        stage.setTheme(Theme::named(id));
        chrome::felt(stage, area);
        QRect row = centredIn(area, {4 * 24, std::min(28, area.height() - 4)});
        for (const auto& [suit, ink] : {std::pair{"heart", Ink::Hearts},
                                        {"spade", Ink::Spades},
                                        {"diamond", Ink::Diamonds},
                                        {"club", Ink::Clubs}}) {
            const QRect card = takeLeft(row, 24).adjusted(2, 0, -2, 0);
            stage.panel(card, Ink::Paper);
            stage.pictureIn(card, stage.theme().sprite(suit, ink));
        }
        stage.setTheme(before);
    };
}

} // namespace

PreferencesPage::PreferencesPage(Screen& screen, LanguageControl& language, SoundControl& sound,
                                 const GameUi* game)
    : FormPage(screen, {}), m_preferences(screen.preferences()), m_language(language),
      m_sound(sound)
{
    showTab(game);
}

void PreferencesPage::showTab(const GameUi* game)
{
    m_game = game;
    setThemeSection(game ? game->kind().id() : QString());
}

Form PreferencesPage::form()
{
    if (m_game)
        return {QList{tabs()} + gameGroups(*m_game)};
    return {
        {tabs(), themes(), languageChoices(), speeds(), soundSets(), volumes(), generalSwitches()}};
}

Form::Group PreferencesPage::tabs()
{
    Form::Group group{GroupStyle::Tabs,
                      {},
                      {{"tab-general", tr("All games"), [this] { showTab(nullptr); }, !m_game}}};
    for (const GameUi* ui : catalog::uis()) {
        if (!ui->allOptions().isEmpty() || !ui->looks().isEmpty())
            group.items.append(
                {"tab-" + ui->kind().id(), ui->title(), [this, ui] { showTab(ui); }, m_game == ui});
    }
    return group;
}

Form::Group PreferencesPage::themes()
{
    Form::Group group{GroupStyle::Cards, tr("Theme"), {}};
    for (const QString& id : Theme::ids()) {
        group.items << choiceOf(m_preferences, settings::ThemeId, id, Theme::title(id));
        group.items.last().picture = sampleOf(id);
    }
    return group;
}

Form::Group PreferencesPage::languageChoices()
{
    const QString present = m_language.language().section(u'_', 0, 0);
    Form::Group group{GroupStyle::Chips, tr("Language"), {}};
    for (const QString& code : QStringList{""} + languages()) {
        group.items.append({"language=" + code,
                            code.isEmpty() ? tr("Automatic") : nameOfLanguage(code),
                            [this, code] { m_language.choose(code); }, code == present});
    }
    return group;
}

Form::Group PreferencesPage::speeds()
{
    const auto speed = [this](int percent, const QString& title) {
        return choiceOf(m_preferences, settings::AnimationSpeed, percent, title);
    };
    return {GroupStyle::Chips,
            tr("Animation"),
            {speed(50, tr("Slow", "a speed")), speed(100, tr("Normal", "a speed")),
             speed(200, tr("Fast", "a speed"))}};
}

Form::Group PreferencesPage::soundSets()
{
    const auto set = [this](const QString& id, const QString& title) {
        return Form::Item{"sounds=" + id, title, [this, id] { m_sound.setSoundSet(id); },
                          m_preferences.get(settings::SoundSetId) == id};
    };
    return {GroupStyle::Chips,
            tr("Sounds"),
            {set("", tr("To suit the theme")), set("soft", tr("Soft", "a set of sounds")),
             set("original", tr("1984 beeps"))}};
}

Form::Group PreferencesPage::volumes()
{
    constexpr std::array Steps = {10, 20, 40, 60, 80, 100};
    // Release 1.0.0 stored any percentage.
    const int nearest = std::ranges::min(Steps, {}, [this](int step) {
        return std::abs(step - std::clamp(m_preferences.get(settings::Volume), 0, 100));
    });
    const bool isSilent = m_sound.isMuted() || m_preferences.get(settings::Volume) <= 0;
    Form::Group group{GroupStyle::Chips,
                      tr("Volume"),
                      {{"mute", tr("Off"), [this] { m_sound.setMuted(true); }, isSilent}}};
    for (const int step : Steps) {
        group.items.append({"volume=" + QString::number(step), asPercent(step),
                            [this, step] { m_sound.setVolume(step); },
                            !isSilent && step == nearest});
    }
    return group;
}

Form::Group PreferencesPage::generalSwitches()
{
    Form::Item tips = switchOf(m_preferences, settings::ShowTips, tr("Show tips for new players"));
    tips.action = [this, turn = tips.action] {
        TipLayer::forgetAll(m_preferences);
        turn();
    };
    return {GroupStyle::Switches,
            {},
            {switchOf(m_preferences, settings::ReducedMotion,
                      tr("Reduced motion: pieces jump to their places")),
             tips}};
}

QList<Form::Group> PreferencesPage::gameGroups(const GameUi& game)
{
    QList<Form::Group> groups;
    for (const GameUi::Look& look : game.looks()) {
        Form::Group& group = groups.emplace_back(Form::Group{GroupStyle::Cards, look.label, {}});
        for (const GameUi::Look::Swatch& swatch : look.swatches) {
            group.items << choiceOf(m_preferences, look.setting, swatch.id, swatch.name);
            group.items.last().picture = swatch.picture;
        }
    }
    Form::Group switches{GroupStyle::Switches, {}, {}};
    for (const GameUi::Option& option : game.allOptions())
        switches.items << switchOf(m_preferences, option.setting, option.sentence);
    return groups << switches;
}

} // namespace parlour
