// SPDX-License-Identifier: MIT
#include "model/golf/game.h"

#include "model/golf/board_text.h"
#include "model/golf/players.h"

namespace parlour::golf {
namespace {

Board boardOf(const Record& setup)
{
    const QJsonValue board = setup.details["board"];
    if (!field::isGiven(board) && !setup.deal)
        throw BadRecord{GolfGame::tr("the record needs “deal” or “board”")};
    if (!field::isGiven(board))
        return Board::deal(*setup.deal);
    const QString text =
        board.isArray() ? field::texts(board, "board").join(u'\n') : field::text(board, "board");
    try {
        return readBoard(text);
    } catch (const BadRecord& fault) {
        throw fault.at(GolfGame::tr("board"));
    }
}

class Kind : public GameKind
{
    QString id() const override { return "golf"; }
    QStringList ruleSets() const override { return {"wrap"}; }
    QStringList players() const override { return {"greedy", "random"}; }
    bool isLowScoreBest() const override { return true; }

    std::optional<QJsonObject> readBoard(const QString& text) const override
    {
        if (!looksLikeBoard(text))
            return std::nullopt;
        return QJsonObject{{"board", golf::readBoard(text).toText()}};
    }

    std::unique_ptr<Game> create(const Record& setup) const override
    {
        const Board board = boardOf(setup);
        Record tidy = setup;
        tidy.details = {};
        if (!setup.deal || Board::deal(*setup.deal) != board) {
            tidy.deal.reset();
            tidy.details["board"] = board.toText();
        }
        if (const QJsonValue player = setup.details["player"]; player.isString())
            tidy.details["player"] = player;
        return std::make_unique<GolfGame>(tidy, board);
    }
};

} // namespace

GolfGame::GolfGame(const Record& setup, const Board& board)
    : TypedGame(setup, State::from(board)), m_board(board)
{
}

std::vector<Card> GolfGame::pile() const
{
    std::vector<Card> cards;
    for (const State& past : states()) {
        if (!past.gaveUp)
            cards.push_back(past.seen.top);
    }
    return cards;
}

Thought<Move> GolfGame::thought() const
{
    if (setup().details["player"] != "random")
        return decided(greedyMove(state().seen));
    Random random(setup().deal.value_or(DealNumber()), Random::Stream::Player, position());
    return decided(randomMove(state().seen, random));
}

Summary GolfGame::summary() const
{
    const Summary::Outcome outcome =
        state().isWon() ? Summary::Outcome::Won : Summary::Outcome::Lost;
    return {isOver() ? outcome : Summary::Outcome::Unfinished, state().score()};
}

QJsonObject GolfGame::resultFields() const
{
    return {{"won", state().isWon()},
            {"left", state().seen.cardsLeft()},
            {"stock", state().seen.stockLeft},
            {"score", state().score()},
            {"legal", QJsonArray::fromStringList(legalMoves())}};
}

QString GolfGame::explain(const Move& move) const
{
    const Observation& seen = state().seen;
    if (state().check(move) == Fault::EmptyColumn)
        return tr("Column %1 is empty").arg(move.toText());
    return tr("The %1 is not one rank from the %2")
        .arg(seen.exposed(*move.column)->name(), seen.top.name());
}

void GolfGame::announce()
{
    const Event::Kind stockMove = state().gaveUp ? Event::Kind::GaveUp : Event::Kind::Turned;
    emit happened({moves().back().column ? Event::Kind::Played : stockMove, state().seen.top});
}

const GameKind& gameKind()
{
    static const Kind kind;
    return kind;
}

} // namespace parlour::golf
