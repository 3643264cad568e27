// SPDX-License-Identifier: MIT
#include "views/golf/screen.h"

#include "views/common/shapes.h"
#include "views/golf/card_art.h"

using namespace std::chrono_literals;

namespace parlour::golf {
namespace {

constexpr QPoint ShadowOffset(2, 2);
constexpr int PileDepthShown = 4; // enough that quick moves never cut a card's journey short
constexpr int RunWorthPraise = 5;

QString columnId(int column)
{
    return "column-" + Move{column}.toText();
}

} // namespace

GolfScreen::GolfScreen(const Sitting& sitting)
    : GameScreen(sitting), m_game(static_cast<GolfGame&>(*sitting.game))
{
    connect(&m_game, &GolfGame::happened, this, &GolfScreen::narrate);
    if (!isWatching())
        show(tr("Play a card one rank above or below the one on the pile"));
}

void GolfScreen::begin()
{
    GameScreen::begin();
    if (m_game.position() == 0)
        emit sounded({Cue::Kind::Deal});
}

std::chrono::milliseconds GolfScreen::thinkingTime() const
{
    return m_game.state().run > 0 ? 450ms : GameScreen::thinkingTime();
}

QStringList GolfScreen::facts() const
{
    return {dealName()};
}

QStringList GolfScreen::description() const
{
    const Observation& seen = m_game.state().seen;
    QStringList phrases = {tr("Pile: %1").arg(seen.top.name())};
    for (int column = 0; column < ColumnCount; ++column) {
        const std::optional<Card> card = seen.exposed(column);
        const QString form = isMarking() && seen.canPlay(column) ? tr("Column %1: %2, playable")
                                                                 : tr("Column %1: %2");
        phrases << form.arg(column + 1).arg(card ? card->name() : tr("empty"));
    }
    return phrases << tr("%n card(s) in the stock", nullptr, seen.stockLeft)
                   << tr("%n card(s) to clear", nullptr, seen.cardsLeft());
}

QString GolfScreen::detailOf(int column) const
{
    const Observation& seen = m_game.state().seen;
    QStringList under;
    for (int row = seen.heights[column] - 2; row >= 0; --row)
        under << seen.columns[column][row].name();
    const bool isMarked = isMarking() && seen.canPlay(column);
    return asSentences({(isMarked ? tr("Column %1, playable") : tr("Column %1")).arg(column + 1),
                        under.isEmpty() ? QString() : tr("Then: %1").arg(under.join(", "))});
}

chrome::Commands GolfScreen::commands()
{
    chrome::Commands all;
    if (!m_game.isOver()) {
        const QString stock = m_game.state().seen.stockLeft > 0 ? tr("Stock") : tr("Give up");
        all << chrome::Command{{}, "1-7", tr("Play")}
            << chrome::command("stock", Qt::Key_0, stock, [this] { turnStock(); });
    }
    return all << undoCommands() << requestCommand(Request::NewGame, tr("New"))
               << requestCommand(Request::Restart, tr("Restart"));
}

bool GolfScreen::isMarking() const
{
    return preferences().get(MarkPlayable) && !m_game.isOver();
}

void GolfScreen::composeTable(Stage& stage, const QRect& table)
{
    const Layout layout(table, theme().isFlat());
    chrome::felt(stage, table);
    if (!m_game.isOver())
        composeStatus(stage, layout);
    if (!theme().isFlat())
        stage.panel(layout.side, Ink::Panel);
    composePile(stage, layout);
    for (int column = 0; column < ColumnCount; ++column)
        composeColumn(stage, layout, column);
    composeStock(stage, layout);
    if (m_game.isOver())
        composeResult(stage, layout);
    else
        composeTips(stage, layout);
}

void GolfScreen::composeTips(Stage& stage, const Layout& layout)
{
    const State& state = m_game.state();
    const auto offer = [&](const QString& id, const QString& text) {
        offerTip(stage, layout.status, id, text);
    };
    if (!state.seen.playableColumns().empty())
        offer("play",
              tr("Click a card one rank above or below the pile's, or press its column's number."));
    else
        offer("stock", tr("Nothing fits, so turn the stock: click it, or press 0."));
    if (state.run > 0)
        offer("run", tr("Clear the columns before the stock runs out. Long runs are the way."));
    if (state.seen.stockLeft <= StockSize - 3 && m_game.canUndo())
        offer("undo", tr("U takes a move back, and F1 has all the rules."));
}

void GolfScreen::composeColumn(Stage& stage, const Layout& layout, int column)
{
    const Observation& seen = m_game.state().seen;
    const QString id = columnId(column);
    const int height = seen.heights[column];
    const bool isMarked = isMarking() && seen.canPlay(column);
    const bool isDragged = drag() && drag()->id == id;
    const QRect exposed = layout.card(column, std::max(0, height - 1));

    stage.panel(layout.key(column), isMarked ? Ink::Accent : Ink::Panel, 1);
    stage.label(layout.key(column), Move{column}.toText(),
                {isMarked ? Ink::OnAccent : Ink::Text, Qt::AlignHCenter});
    stage.frame(layout.card(column, 0), Ink::Panel);
    if (const int resting = height - (isDragged ? 1 : 0); resting > 0) {
        const QRect cards = layout.card(column, 0) | layout.card(column, resting - 1);
        stage.panel(cards.translated(ShadowOffset), Ink::Shadow);
    }

    for (int row = 0; row < height; ++row) {
        const Card card = seen.columns[column][row];
        const QPixmap face = cardFace(theme(), card, layout.cardSize);
        const QPoint place = layout.card(column, row).topLeft();
        if (row < height - 1) {
            stage.describe(
                card.toText(), layout.card(column, row), card.name(),
                tr("Column %1, under %n card(s)", nullptr, height - 1 - row).arg(column + 1));
        }
        if (isDragged && row == height - 1) {
            stage.carry(card.toText(), place + drag()->offset, face);
        } else {
            const QRect from = m_game.position() == 0 ? layout.stock : layout.card(column, row);
            stage.piece(card.toText(), place, face,
                        {from.topLeft(), 9ms * (row * ColumnCount + column)});
        }
    }
    if (isMarked && !isDragged)
        stage.frame(grown(exposed, 2), Ink::Accent, 2, 3);
    if (stage.targets().showsFocus(id) && !isDragged && !m_game.isOver())
        chrome::focusMark(stage, exposed);

    Target target{.id = id,
                  .name = height > 0 ? seen.exposed(column)->name() : tr("empty"),
                  .area = layout.column(column),
                  .activate = [this, column] { playColumn(column); },
                  .keys = {digitKey(column + 1)},
                  .detail = detailOf(column)};
    if (height > 0) {
        target.drop = [this, column, zone = grown(layout.side, 12)](QPoint point) {
            if (zone.contains(point))
                playColumn(column);
        };
    }
    stage.targets().add(target);
}

void GolfScreen::composePile(Stage& stage, const Layout& layout)
{
    stage.label(layout.pileLabel, tr("Pile").toUpper(), {Ink::TableText, Qt::AlignHCenter});
    const std::vector<Card> pile = m_game.pile();
    const int depth = std::min(int(pile.size()), PileDepthShown);
    for (const Card card : std::span(pile).last(depth)) {
        // Only a card from the stock is new to the stage, and only on top.
        const QRect from = card == pile.back() ? layout.stock : layout.pile;
        stage.piece(card.toText(), layout.pile.topLeft(), cardFace(theme(), card, layout.cardSize),
                    {from.topLeft()});
    }
    stage.describe("pile", layout.pileLabel | layout.pile, pile.back().name(), tr("Pile"));
    if (drag())
        stage.frame(grown(layout.pile, 2), Ink::Focus, 2, 3);
}

void GolfScreen::composeStock(Stage& stage, const Layout& layout)
{
    const Observation& seen = m_game.state().seen;
    stage.label(layout.stockLabel, tr("Stock").toUpper(), {Ink::TableText, Qt::AlignHCenter});
    if (seen.stockLeft == 0) {
        stage.frame(layout.stock, Ink::TableText);
        stage.paragraph(grown(layout.stock, -2), m_game.isOver() ? QString() : tr("Give up"),
                        {Ink::TableText, Qt::AlignHCenter});
    }
    const int layers = theme().isFlat() ? std::min(1, seen.stockLeft) : (seen.stockLeft + 7) / 8;
    for (int layer = layers - 1; layer >= 0; --layer)
        stage.picture(layout.stock.topLeft() + layer * ShadowOffset,
                      cardBack(theme(), layout.cardSize));
    stage.label(layout.stockCount, QString::number(seen.stockLeft),
                {theme().isFlat() ? Ink::TableText : Ink::Accent, Qt::AlignHCenter, Face::Title});

    const bool isMarked = isMarking() && seen.playableColumns().empty();
    if (isMarked)
        stage.frame(grown(layout.stock, 2), Ink::Accent, 2, 3);
    if (stage.targets().showsFocus("stock") && !m_game.isOver())
        chrome::focusMark(stage, layout.stock);
    stage.targets().add({.id = "stock",
                         .name = tr("Stock"),
                         .area = layout.stockLabel | layout.stockCount,
                         .activate = [this] { turnStock(); },
                         .keys = {Qt::Key_0},
                         .detail = seen.stockLeft > 0
                                       ? tr("%n card(s), face down", nullptr, seen.stockLeft)
                                       : tr("Give up")});
}

void GolfScreen::composeStatus(Stage& stage, const Layout& layout)
{
    const State& state = m_game.state();
    stage.panel(layout.status, Ink::Panel);
    QRect lines = layout.status.adjusted(6, 2, -6, -2);
    const QRect counts = takeTop(lines, chrome::LineHeight);
    stage.label(counts, tr("Cards %1").arg(state.seen.cardsLeft()), {Ink::Dim});
    stage.label(counts, tr("Run %1").arg(state.run),
                {state.run > 1 ? Ink::Accent : Ink::Dim, Qt::AlignHCenter});
    stage.label(counts, tr("Best run %1").arg(state.bestRun), {Ink::Dim, Qt::AlignRight});
    stage.label(lines, message().text, {message().ink, Qt::AlignHCenter});
}

void GolfScreen::composeResult(Stage& stage, const Layout& layout)
{
    const State& state = m_game.state();
    chrome::Prompt result{.title = tr("Lost by %n card(s)", nullptr, state.seen.cardsLeft()),
                          .text = tr("Another game?"),
                          .choices = {requestCommand(Request::NewGame, tr("New deal")),
                                      requestCommand(Request::Restart, tr("Same deal"))}};
    // The cards that were left hang from the top, so a loss is told below them.
    QRect place = layout.columns | layout.status;
    if (state.isWon()) {
        result.title = tr("You won!");
        result.text = tr("With %n card(s) to spare in the stock.", nullptr, state.seen.stockLeft);
        result.sprite = "trophy";
    } else {
        place = takeBottom(place, 76);
    }
    if (isWatching()) {
        result.title = state.isWon() ? tr("Cleared!") : result.title;
        result.text = state.isWon() ? result.text : QString();
        result.choices.clear();
    }
    chrome::prompt(stage, place, result);
}

void GolfScreen::playColumn(int column)
{
    const std::optional<Card> card = m_game.state().seen.exposed(column);
    if (const std::optional<Refusal> refusal = m_game.play({column}))
        refuse(*refusal, card ? card->toText() : QString());
}

void GolfScreen::turnStock()
{
    const auto turn = [this] { m_game.play(Move::turnStock()); };
    if (m_game.state().seen.stockLeft > 0)
        turn();
    else
        ask(tr("Give up?"), tr("The stock is empty, but a card can still be played."), turn);
}

void GolfScreen::narrate(const Event& event)
{
    const State& state = m_game.state();
    switch (event.kind) {
    case Event::Kind::Played:
        if (state.run >= RunWorthPraise)
            say(tr("Played the %1: %n in a row!", nullptr, state.run).arg(event.top.name()),
                Ink::Accent);
        else
            say(tr("Played the %1").arg(event.top.name()));
        emit sounded({Cue::Kind::Play, state.run - 1});
        break;
    case Event::Kind::Turned:
        say(tr("Turned the %1").arg(event.top.name()));
        emit sounded({Cue::Kind::Turn});
        break;
    case Event::Kind::GaveUp:
        say(tr("Gave up"));
        break;
    case Event::Kind::Dealt:
        break;
    }
    if (state.isOver())
        emit sounded({state.isWon() ? Cue::Kind::Win : Cue::Kind::Loss});
    if (state.isWon())
        celebrate();
}

} // namespace parlour::golf
