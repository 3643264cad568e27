// SPDX-License-Identifier: MIT
#include "model/dominoes/deal.h"

#include "model/core/random.h"
#include "model/core/record.h"

namespace parlour::dominoes {
namespace {

struct DealText {
    Q_DECLARE_TR_FUNCTIONS(DealText)
};

bool canOpen(const Variant& variant, const Deal& deal)
{
    return !openings(variant, deal.hands).empty();
}

/// Takes the listed tiles out of `left`.
std::vector<Tile> takeTiles(const QJsonValue& list, const QString& name, const QString& place,
                            TileSet& left)
{
    std::vector<Tile> tiles;
    for (const QString& text : field::texts(list, name)) {
        const std::optional<Tile> tile = Tile::fromText(Tile::tidied(text));
        if (!tile)
            throw BadRecord{DealText::tr("%1 is not a tile").arg(field::quoted(text))}.at(place);
        if (!left.contains(*tile))
            throw BadRecord{DealText::tr("%1 is dealt twice").arg(tile->toText())}.at(place);
        left.erase(*tile);
        tiles.push_back(*tile);
    }
    return tiles;
}

QJsonArray toJson(const std::vector<Tile>& tiles)
{
    QJsonArray list;
    for (const Tile tile : tiles)
        list.append(tile.toText());
    return list;
}

} // namespace

std::vector<Tile> openings(const Variant& variant, const PerSeat<TileSet>& hands)
{
    std::vector<Tile> tiles = allOf(hands).tiles();
    const bool isAnyDouble = variant.book().firstLead == FirstLead::AnyDouble;
    if (isAnyDouble)
        std::erase_if(tiles, [](Tile tile) { return !tile.isDouble(); });
    if (isAnyDouble || tiles.empty())
        return tiles;
    return {std::ranges::max(tiles, {}, &Tile::openingRank)};
}

Deal Deal::numbered(const Variant& variant, DealNumber number, int handNumber)
{
    Random random(number, Random::Stream::Deal, handNumber - 1);
    const int dealt = variant.seats * variant.handSize();
    Deal deal;
    while (!canOpen(variant, deal)) {
        std::vector<Tile> tiles = TileSet::whole().tiles();
        random.shuffle(tiles);
        deal = {.boneyard = {tiles.begin() + dealt, tiles.end()}};
        for (int index = 0; index < dealt; ++index)
            deal.hands[index / variant.handSize()].insert(tiles[index]);
    }
    if (variant.book().firstLead == FirstLead::ByLot)
        deal.leader = Random(number, Random::Stream::Opening, handNumber - 1).below(variant.seats);
    return deal;
}

std::optional<Seat> Deal::leaderIn(const Variant& variant, const QJsonObject& details)
{
    if (variant.book().firstLead != FirstLead::ByLot || !field::isGiven(details["leader"]))
        return std::nullopt;
    const QString text = field::text(details["leader"], "leader");
    bool isNumber = false;
    const Seat seat = text.toInt(&isNumber);
    if (!isNumber || seat < 0 || seat >= variant.seats) {
        throw BadRecord{DealText::tr("%1 is not a leader; choose a seat from 0 to %2")
                            .arg(field::quoted(text), QString::number(variant.seats - 1))};
    }
    return seat;
}

Deal Deal::fromDetails(const Variant& variant, const QJsonObject& details)
{
    const QJsonArray hands = field::list(details["hands"], "hands");
    if (hands.size() != variant.seats)
        throw BadRecord{DealText::tr("%1 seats need as many hands, not %2")
                            .arg(variant.seats)
                            .arg(hands.size())};

    Deal deal;
    TileSet left = TileSet::whole();
    for (Seat seat = 0; seat < variant.seats; ++seat) {
        const QString place = DealText::tr("hand %1").arg(seat + 1);
        for (const Tile tile : takeTiles(hands[seat], "hands", place, left))
            deal.hands[seat].insert(tile);
        if (const int size = deal.hands[seat].size(); size != variant.handSize())
            throw BadRecord{
                DealText::tr("it should have %1 tiles, not %2").arg(variant.handSize()).arg(size)}
                .at(place);
    }
    deal.boneyard = takeTiles(details["boneyard"], "boneyard", DealText::tr("boneyard"), left);
    std::ranges::copy(left.tiles(), std::back_inserter(deal.boneyard));
    if (!canOpen(variant, deal))
        throw BadRecord{DealText::tr("classic opens with a double, and no hand has one")};
    if (variant.book().firstLead == FirstLead::ByLot)
        deal.leader = leaderIn(variant, details).value_or(0);
    return deal;
}

QJsonObject Deal::toDetails() const
{
    QJsonArray lists;
    for (const TileSet hand : hands) {
        if (!hand.isEmpty())
            lists.append(toJson(hand.tiles()));
    }
    QJsonObject details{{"hands", lists}, {"boneyard", toJson(boneyard)}};
    if (leader)
        details["leader"] = *leader;
    return details;
}

} // namespace parlour::dominoes
