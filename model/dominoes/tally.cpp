// SPDX-License-Identifier: MIT
#include "model/dominoes/tally.h"

namespace parlour::dominoes {
namespace {

/// For each company of players: "at", when a hand was last won, and "hands", with who won each.
const Setting<QJsonObject> Sittings{"dominoes.sittings", {}};

} // namespace

Tally::Tally(Preferences& preferences, const Setup& setup) : m_preferences(preferences)
{
    QStringList names;
    for (Seat seat = 0; seat < std::ssize(setup.seats); ++seat)
        names << setup.storedNameOf(seat);
    m_players = names.join(setup.partners ? " & " : ", ");
}

QJsonObject Tally::sittings(const QDateTime& now) const
{
    const QJsonObject stored = m_preferences.get(Sittings);
    QJsonObject current;
    for (const QString& players : stored.keys()) {
        const QDateTime at = QDateTime::fromString(stored[players]["at"].toString(), Qt::ISODate);
        if (at.isValid() && std::chrono::seconds(at.secsTo(now)) < LongestBreak)
            current[players] = stored[players];
    }
    return current;
}

void Tally::note(const QString& gameId, int handNumber, std::optional<Seat> winningSide,
                 const QDateTime& now)
{
    QJsonObject all = sittings(now);
    const QJsonObject before = all.value(m_players)["hands"].toObject();
    const QString hand = gameId + u'/' + QString::number(handNumber);
    QJsonObject hands = before;
    if (winningSide)
        hands[hand] = *winningSide;
    else
        hands.remove(hand);
    if (hands == before)
        return;
    all[m_players] = QJsonObject{{"at", now.toUTC().toString(Qt::ISODate)}, {"hands", hands}};
    m_preferences.set(Sittings, all);
}

PerSeat<int> Tally::handsWon(const QDateTime& now) const
{
    const QJsonObject hands = sittings(now).value(m_players)["hands"].toObject();
    PerSeat<int> won = {};
    for (const auto& winner : hands) {
        if (const int side = winner.toInt(-1); side >= 0 && side < MostSeats)
            ++won[side];
    }
    return won;
}

} // namespace parlour::dominoes
