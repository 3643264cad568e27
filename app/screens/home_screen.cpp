// SPDX-License-Identifier: MIT
#include "app/screens/home_screen.h"

#include "app/screens/game_uis.h"
#include "app/screens/today/calendar_page.h"
#include "app/storage/interrupted_game.h"
#include "views/shell/standard_commands.h"
#include "views/style/shapes.h"
#include "views/table/game_ui.h"
#include "views/table/occasion/occasion_words.h"

#include <QGuiApplication>
#include <QTimer>

using namespace std::chrono_literals;

namespace parlour {

QString HomeScreen::Entry::id() const
{
    return ui->kind().id();
}

HomeScreen::HomeScreen(Storage& storage, Clock& clock, const GameUi& focused)
    : Screen(storage.preferences(), clock, {}), m_storage(storage), m_strip(storage),
      m_focused(int(catalog::uis().indexOf(&focused)))
{
    for (const GameUi* ui : catalog::uis())
        m_entries.append({ui, gameToContinue(storage, ui->kind().id())});
    targets().setFocus(focused.kind().id());

    connect(&m_strip, &TodayStrip::changed, this, [this] { refresh(); });
    connect(&m_strip, &TodayStrip::gameRequested, this,
            [this](const GameUi& ui) { emit dailyRequested(ui, today()); });
    connect(&m_strip, &TodayStrip::calendarRequested, this, &HomeScreen::calendarRequested);
    connect(&m_strip, &TodayStrip::medalsRequested, this, &HomeScreen::medalsRequested);

    // A moment later, so that a long history does not compete with the first picture.
    QTimer::singleShot(100ms, this, &HomeScreen::reload);
}

void HomeScreen::reload()
{
    m_strip.reload();
    for (Entry& entry : m_entries) {
        const auto query = [id = entry.id()](const History& history) { return history.tally(id); };
        m_storage.ask(query, this, [this, &entry](Tally tally) {
            entry.tally = tally;
            refresh();
        });
    }
}

bool HomeScreen::event(QEvent* event)
{
    // No timer waits for midnight: the new day shows as soon as the player comes back.
    const bool isPlayers = event->type() == QEvent::FocusIn ||
                           event->type() == QEvent::WindowActivate ||
                           event->type() == QEvent::GraphicsSceneMouseMove;
    if (isPlayers && m_shownDay != today())
        refresh();
    return Screen::event(event);
}

QString HomeScreen::offerOf(const Entry& entry)
{
    return entry.unfinished ? tr("Continue") : tr("Play");
}

QString HomeScreen::remarkOn(const Entry& entry) const
{
    if (entry.unfinished) {
        const QString occasion = OccasionWords::title(Occasion::of(entry.unfinished->header()),
                                                      theme().font(Face::Text));
        return occasion.isEmpty() ? entry.ui->standing(*entry.unfinished) : occasion;
    }
    return entry.tally.won > 0
               ? tr("You have won %L1 of %L2").arg(entry.tally.won).arg(entry.tally.played)
               : QString();
}

void HomeScreen::composeBackground(Stage& stage, const QRect& area)
{
    constexpr QSize Roomiest(680, 380);
    constexpr int Gap = 10;
    QRect rest = area;
    stage.fill(rest, Ink::Backdrop);
    stage.speakOnce(StandardCommands::home().label);
    takeBottom(rest, chrome::BarHeight);
    rest = centredIn(rest, (rest.size() - QSize(2 * Gap, 8)).boundedTo(Roomiest));
    const QRect heading = takeTop(rest, rest.height() >= 350 ? 42 : 25).adjusted(0, 0, 0, -7);
    const bool isLow = rest.height() < 260;
    const QRect strip = takeBottom(rest, isLow ? 34 : 42).adjusted(-3, 0, 3, 0);
    takeBottom(rest, isLow ? 6 : 9);

    const int count = int(m_entries.size());
    for (int index = 0; index < count; ++index) {
        const Entry& entry = m_entries[index];
        if (targets().revealsFocus(entry.id()) || targets().revealsFocus(entry.linkId()))
            m_focused = index;
    }
    for (const QString& id : TodayStrip::targetIds())
        targets().revealsFocus(id); // before the cards ask whether the strip has it
    const int width = (rest.width() - (count - 1) * Gap) / count;
    QList<QRect> links;
    for (int index = 0; index < count; ++index) {
        links << composeEntry(stage, takeLeft(rest, width), index);
        takeLeft(rest, Gap);
    }
    // After the cards, so that Tab goes from game to game first.
    for (int index = 0; index < count; ++index) {
        const GameUi& ui = *m_entries[index].ui;
        stage.targets().add({.id = m_entries[index].linkId(),
                             .name = tr("More ways to play"),
                             .area = links[index],
                             .activate = [this, &ui] { emit chooserRequested(ui); },
                             .detail = ui.title()});
    }
    m_shownDay = today();
    m_strip.compose(stage, strip, m_shownDay, count + 1);
    composeHeading(stage, heading);
    stage.targets().preferFocus(m_entries[m_focused].id());
}

/// Home has no such bar, so a question's veil would end half-way through the heading.
void HomeScreen::composeTitleBar(Stage& stage, const QRect& bar)
{
    if (layers().shows(Layer::Kind::Question))
        stage.fill(bar, Ink::Veil);
}

void HomeScreen::composeHeading(Stage& stage, QRect area)
{
    const int scale = area.height() >= 30 && area.width() >= 560 ? 2 : 1;
    const QString name = QGuiApplication::applicationDisplayName().toUpper();
    stage.label(takeLeft(area, scale * stage.widthOf(name, Face::Title)), name,
                {.ink = Ink::Accent, .face = Face::Title, .scale = scale});
    takeLeft(area, 8);
    const Commands buttons = headingCommands();
    chrome::buttons(stage,
                    takeRight(area, std::min(area.width(), chrome::buttonsWidth(stage, buttons))),
                    buttons, Target::Reach::KeyOrPointer); // the arrows stay among the games
}

QRect HomeScreen::composeEntry(Stage& stage, const QRect& box, int index)
{
    const Entry& entry = m_entries[index];
    const GameUi& ui = *entry.ui;
    const bool isFocused = index == m_focused && !isOnStrip();
    const bool isOnLink = targets().showsFocus(entry.linkId());
    stage.panel(box, Ink::Raised);
    if (isFocused)
        stage.frame(grown(box, 3), Ink::Accent, 2, 3);

    QRect rest = grown(box, -3);
    const int extraLine = rest.width() < 170 ? chrome::LineHeight : 0;
    const QRect link = takeBottom(rest, 20);
    stage.targets().add({.id = entry.id(),
                         .name = ui.title(),
                         .area = rest,
                         .activate = [this, &ui] { emit chosen(ui, Mode::Play); },
                         .keys = {digitKey(index + 1)},
                         .detail = asSentences({offerOf(entry), remarkOn(entry), ui.blurb()})});
    if (isOnLink)
        stage.panel(link.adjusted(0, 3, 0, -1), Ink::Accent);
    stage.label(link.adjusted(0, 3, 0, -1), tr("More ways to play") + " ›",
                {isOnLink    ? Ink::OnAccent
                 : isFocused ? Ink::Text
                             : Ink::Dim,
                 Qt::AlignHCenter});

    const int indent = extraLine > 0 ? 1 : 10;
    chrome::bigButton(stage, takeBottom(rest, 34 + extraLine).adjusted(indent, 0, -indent, 0),
                      {offerOf(entry), remarkOn(entry), isFocused && !isOnLink});
    if (box.height() >= 200) { // in a lower window the poster needs the room
        stage.paragraph(takeBottom(rest, chrome::LineHeight + extraLine + 4).adjusted(0, 0, 0, -4),
                        ui.blurb(), {Ink::Dim, Qt::AlignHCenter});
    }
    stage.label(takeBottom(rest, 20).adjusted(0, 4, 0, 0), ui.title().toUpper(),
                {Ink::Text, Qt::AlignHCenter, Face::Title});

    stage.setTheme(Theme::named(preferences().get(settings::ThemeId), entry.id()));
    stage.decoration(rest,
                     [&ui](Stage& stage, const QRect& area) { ui.composePoster(stage, area); });
    stage.setTheme(theme());
    return link;
}

Commands HomeScreen::headingCommands()
{
    return asButtons(
        {StandardCommands::preferences().withAction([this] { emit preferencesRequested(); })});
}

bool HomeScreen::isOnStrip()
{
    return TodayStrip::targetIds().contains(targets().shownFocus());
}

void HomeScreen::moveAlongRow(int by)
{
    const QString focus = targets().focused() ? targets().focused()->id : QString();
    QStringList cards;
    QStringList links;
    for (const Entry& entry : std::as_const(m_entries)) {
        cards << entry.id();
        links << entry.linkId();
    }
    for (const QStringList& row : {cards, links, TodayStrip::targetIds()}) {
        if (row.contains(focus))
            targets().setFocus(row[(row.indexOf(focus) + by + row.size()) % row.size()]);
    }
}

Commands HomeScreen::commands()
{
    Command more =
        StandardCommands::setUp().withAction([this] { emit chooserRequested(focusedGame()); });
    more.keys << Qt::Key_M;
    const Target* focused = targets().focused();
    const bool isOnGame = !focused || focused->id == m_entries[m_focused].id();
    return Commands{{"play",
                     isOnGame ? offerOf(m_entries[m_focused]) : tr("Open"),
                     {Qt::Key_Return},
                     [this] { targets().triggerFocus(); }},
                    more,
                    CalendarPage::command().withAction([this] { emit calendarRequested(); }),
                    StandardCommands::progress().withAction([this] { emit progressRequested(); }),
                    StandardCommands::rules().withAction([this] { emit rulesRequested(); }),
                    StandardCommands::demonstration().withAction(
                        [this] { emit chosen(focusedGame(), Mode::Demonstration); }),
                    {.id = "choose", .label = tr("Choose"), .cap = "← →"},
                    {.id = "left",
                     .keys = {Qt::Key_Left},
                     .action = [this] { moveAlongRow(-1); },
                     .repeats = true},
                    {.id = "right",
                     .keys = {Qt::Key_Right},
                     .action = [this] { moveAlongRow(1); },
                     .repeats = true}} +
           headingCommands();
}

} // namespace parlour
