// SPDX-License-Identifier: MIT
#include "app/progress/games_layer.h"

#include "app/progress/controls.h"
#include "app/progress/past_game_row.h"
#include "views/page/text_prompt.h"
#include "views/style/shapes.h"
#include "views/table/game_ui.h"

namespace parlour::progress {
namespace {

/// On either side of the view, so that scrolling seldom has to wait.
constexpr int RowsInHand = 40;
constexpr QLatin1StringView RowPrefix("past-");

QString idOfRow(int row)
{
    return RowPrefix + QString::number(row);
}

/// The text is compared here and never reaches SQL, so that % and _ are letters like any other.
Filter::Search searchFor(const QString& text, const QStringList& storedNames, const GameUi& ui)
{
    Filter::Search search{DealNumber::fromText(text)};
    for (const QString& name : storedNames) {
        if (ui.standingName(name).contains(text, Qt::CaseInsensitive))
            search.names.append(name);
    }
    return search;
}

} // namespace

GamesLayer::GamesLayer(ProgressScreen& screen, const ListPlace& place)
    : SectionLayer(screen, Section::History), m_filter(place.filter), m_search(place.search),
      m_openedRow(place.row)
{
    if (screen.section() == Section::History)
        m_rowToFocus = place.row;
    m_scroll.scrollTo(place.first);
}

void GamesLayer::startOver(bool isOtherGame)
{
    ++m_question;
    m_listing.reset();
    m_scroll.scrollTo(0);
    if (isOtherGame) {
        m_filter = {};
        m_search.clear();
    }
}

void GamesLayer::reload()
{
    ++m_question;
    fetch();
}

void GamesLayer::followScroll()
{
    if (!m_listing || m_isFetching)
        return;
    const int last = std::min(m_scroll.shown(), m_listing->total - m_scroll.first()) - 1;
    if (last >= 0 && (!gameInRow(0) || !gameInRow(last)))
        fetch();
}

void GamesLayer::fetch()
{
    m_isFetching = true;
    const int first = std::max(0, m_scroll.first() - RowsInHand);
    const int count = m_scroll.shown() + 2 * RowsInHand;
    const auto query = [scope = screen().scope(), filter = m_filter, first,
                        count](const History& history) {
        return Listing{history.count(scope, filter), first,
                       history.games(scope, first, count, filter),
                       history.count({scope.game}, {.isCourse = true}) > 0};
    };
    const auto show = [this, question = m_question](const Listing& listing) {
        if (question != m_question)
            return;
        m_isFetching = false;
        m_listing = listing;
        screen().refresh();
        followScroll(); // which may have gone on meanwhile
    };
    screen().storage().ask(query, this, show, [this] {
        m_isFetching = false;
        screen().showFailure();
    });
}

PastGame* GamesLayer::gameInRow(int row)
{
    const int index = m_listing ? m_scroll.first() + row - m_listing->first : -1;
    return index >= 0 && index < m_listing->games.size() ? &m_listing->games[index] : nullptr;
}

std::optional<int> GamesLayer::focusedRow() const
{
    const Target* focused = screen().targets().focused();
    if (!focused || !focused->id.startsWith(RowPrefix))
        return std::nullopt;
    return focused->id.sliced(RowPrefix.size()).toInt();
}

void GamesLayer::applyFilter(bool widens)
{
    // What is looked for may well be under another way to play.
    if (const Scope all{screen().scope().game};
        widens && screen().scope() != all && screen().findings() &&
        screen().findings()->played != QList{screen().scope()}) {
        screen().setScope(all);
        return;
    }
    m_isFetching = true; // so that the jump to the top asks nothing of its own
    m_scroll.scrollTo(0);
    reload();
}

void GamesLayer::askForSearch()
{
    auto& prompt = screen().layers().open(new TextPrompt(
        screen(), {tr("Search"),
                   tr("Type a deal's number or a player's name. Leave it empty to see every game."),
                   m_search}));
    connect(&prompt, &TextPrompt::answered, this, [this](const QString& answer) {
        m_search = answer.simplified();
        const auto query = [game = screen().scope().game](const History& history) {
            return history.names(game);
        };
        const auto search = [this](const QStringList& names) {
            m_filter.search.reset();
            if (!m_search.isEmpty())
                m_filter.search = searchFor(m_search, names, screen().ui());
            applyFilter(!m_search.isEmpty());
        };
        screen().storage().ask(query, this, search, [this] { screen().showFailure(); });
    });
}

void GamesLayer::toggleStar(int row)
{
    if (PastGame* game = gameInRow(row)) {
        game->isStarred = !game->isStarred;
        screen().storage().setStarred(game->id, game->isStarred);
        screen().speak(game->isStarred ? tr("Starred") : tr("Star removed"));
        if (m_isFetching)
            reload(); // or the answer that is on its way would undo it
    }
}

Commands GamesLayer::commands()
{
    // The row is looked up when the command is run, since the focus may move before a new picture.
    const auto star = [this] {
        if (const std::optional<int> row = focusedRow()) {
            screen().targets().setFocus(idOfRow(*row));
            toggleStar(*row);
        }
    };
    return Commands{
               {"star", tr("Star"), {Qt::Key_S}, star, gameInRow(0) != nullptr},
               {"search", tr("Search"), {Qt::Key_F, Qt::Key_Slash}, [this] { askForSearch(); }}} +
           m_scroll.commands();
}

bool GamesLayer::keyPressed(const KeyStroke& stroke)
{
    const std::optional<int> row = focusedRow();
    const std::optional<QPoint> arrow = stroke.arrow();
    if (!row || !arrow || arrow->y() == 0 || !screen().targets().showsFocus(idOfRow(*row)) ||
        (arrow->y() < 0 && *row == 0 && m_scroll.first() == 0)) // which leads to the filters
        return SectionLayer::keyPressed(stroke);
    const int next = *row + arrow->y();
    if (next < 0 || next == m_scroll.shown()) {
        m_scroll.scrollBy(arrow->y());
        if (const PastGame* game = gameInRow(*row)) // the focus stays, so nothing else would tell
            screen().speak(PastGameRow{*game, screen().ui()}.name());
    } else if (gameInRow(next)) {
        screen().targets().setFocus(idOfRow(next));
    }
    return true;
}

bool GamesLayer::pointerPressed(QPoint point, Qt::MouseButton /*button*/)
{
    m_scroll.notePress(point);
    return false;
}

void GamesLayer::composeSection(Stage& stage, QRect area)
{
    QRect rest = composePlate(stage, area);
    composeFilters(stage, takeTop(rest, ChipHeight + Gap + 2));
    if (!m_listing)
        return;
    QRect heading = takeTop(rest, RowHeight);
    const QString count = tr("%Ln game(s)", nullptr, m_listing->total);
    stage.speakOnce(count);
    if (m_listing->total == 0) {
        stage.label(rest,
                    m_filter == Filter() ? tr("Your games will be listed here.")
                                         : tr("No game matches."),
                    {Ink::Dim, Qt::AlignHCenter});
        return;
    }
    stage.label(takeRight(heading, stage.widthOf(count)), count, {Ink::Accent});
    stage.label(heading, tr("Choose a game to see it again."), {Ink::Dim});

    const int height = PastGameRow::heightFor(rest.width());
    m_scroll.setRange(m_listing->total, rest.height() / height);
    followScroll(); // the window may have grown
    m_scroll.compose(stage, takeRight(rest, ScrollBar::Width));
    rest.adjust(0, 0, -Gap, 0);
    if (const std::optional<int> row = std::exchange(m_rowToFocus, {}))
        stage.targets().setFocus(idOfRow(*row));
    for (int row = 0; row < m_scroll.shown(); ++row) {
        const QRect place = takeTop(rest, height);
        if (const PastGame* game = gameInRow(row))
            composeRow(stage, place, row, *game);
        else if (m_scroll.first() + row < m_listing->total) // it keeps the focus until it comes
            stage.targets().add({idOfRow(row), tr("Reading…"), place, {}});
    }
    stage.targets().preferFocus(idOfRow(0));
}

void GamesLayer::composeFilters(Stage& stage, QRect row)
{
    const auto chipFor = [this](const QString& id, const QString& title, bool& flag, bool widens) {
        const auto toggle = [this, &flag, widens] {
            flag = !flag;
            applyFilter(flag && widens);
        };
        return Chip{"only-" + id, title, toggle, flag};
    };
    QList<Chip> chips = {chipFor("won", tr("Won"), m_filter.isWon, false),
                         chipFor("starred", tr("Starred"), m_filter.isStarred, true),
                         chipFor("daily", tr("Daily"), m_filter.isDaily, true)};
    if (m_filter.isCourse || (m_listing && m_listing->hasCourses))
        chips << chipFor("course", tr("Course"), m_filter.isCourse, true);

    std::optional<Difficulty>& difficulty = m_filter.difficulty;
    const auto harder = [this, &difficulty] {
        const int next = difficulty ? int(*difficulty) + 1 : 0;
        difficulty =
            difficulty == Difficulty::Hard ? std::nullopt : std::optional(Difficulty(next));
        applyFilter(false);
    };
    chips << Chip{"difficulty", difficulty ? PastGameRow::nameOf(*difficulty) : tr("Difficulty"),
                  harder, difficulty.has_value()};
    const QString sought = stage.theme().font(Face::Text).elided(m_search, 80);
    chips << Chip{"search", m_search.isEmpty() ? tr("Search") : tr("“%1”").arg(sought),
                  [this] { askForSearch(); }, !m_search.isEmpty()};
    composeChips(stage, row, chips);
}

void GamesLayer::composeRow(Stage& stage, QRect area, int row, const PastGame& game)
{
    if ((m_scroll.first() + row) % 2 == 0)
        stage.fill(area, Ink::Room);
    if (stage.targets().showsFocus(idOfRow(row)))
        stage.frame(area, Ink::Focus, 1, 1);
    const PastGameRow words{game, screen().ui(), screen().scope().category.isEmpty()};
    const auto open = [this, row, id = game.id, day = game.ended.date()] {
        m_openedRow = row;
        emit screen().replayRequested(id, day);
    };
    stage.targets().add(
        {.id = idOfRow(row),
         .name = words.name(),
         .area = area,
         .activate = open,
         .detail = asSentences(words.details() << (game.isStarred ? tr("Starred") : QString()))});

    const QString starId = "star-" + QString::number(row);
    const QRect star = takeLeft(area, 17);
    const bool isLit = game.isStarred || stage.targets().isHovered(starId);
    stage.pictureIn(star, stage.theme().sprite(game.isStarred ? "star" : "star-empty",
                                               isLit ? Ink::Accent : Ink::Edge));
    stage.targets().add({.id = starId,
                         .name = tr("Star"),
                         .area = star,
                         .activate = [this, row] { toggleStar(row); },
                         .reach = Target::Reach::KeyOrPointer,
                         .isChosen = game.isStarred});
    words.compose(stage, area);
}

} // namespace parlour::progress
