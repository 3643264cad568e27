// SPDX-License-Identifier: MIT
#include "model/dominoes/move.h"

#include <QStringList>

namespace parlour::dominoes {
namespace {

const QStringList EndWords = {"a", "b", "c", "d"};
const QStringList DirectionWords = {"left", "right", "up", "down"};

} // namespace

QString letterOf(End end)
{
    return EndWords[int(end)].toUpper();
}

QString Move::toText() const
{
    if (!laysTile())
        return kind == Kind::Pass ? "pass" : kind == Kind::Draw ? "draw" : "deal";
    QString text = tile.toText();
    if (kind == Kind::Play)
        text += u' ' + letterOf(end) + (isSteered() ? u' ' + DirectionWords[int(direction)] : "");
    else if (end == End::B)
        std::swap(text[0], text[2]);
    return text;
}

std::optional<Move> Move::fromText(const QString& text)
{
    const QStringList words = Tile::tidied(text).toLower().split(u' ');
    for (const Move& move : {pass(), draw(), nextHand()}) {
        if (words == QStringList(move.toText()))
            return move;
    }
    const std::optional<Tile> tile = Tile::fromText(words[0]);
    if (!tile || words.size() > 3)
        return std::nullopt;
    if (words.size() == 1)
        return Move{Kind::Lead, *tile, words[0][0].digitValue() == tile->low() ? End::A : End::B};

    const qsizetype end = EndWords.indexOf(words[1]);
    const qsizetype direction = DirectionWords.indexOf(words.value(2));
    if (end < 0 || (words.size() == 3 && direction < 0))
        return std::nullopt;
    return play(*tile, End(end), direction < 0 ? Direction::Unsteered : Direction(direction));
}

} // namespace parlour::dominoes
