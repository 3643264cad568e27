// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/players/players.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace parlour::dominoes {

/// The name in records and on the command line.
QString idOf(Player player);
QString idOf(RuleSet rules);
std::optional<Player> playerWithId(const QString& id);
std::optional<RuleSet> rulesWithId(const QString& id);

/// Matches have statistics apart from single hands, and house rules apart from the book's.
struct Category {
    RuleSet rules = RuleSet::Classic;
    bool isMatch = false;
    bool hasHouseRules = false;

    static std::vector<Category> all();
    static Category of(const Variant& variant);
    static std::optional<Category> withId(const QString& id);
    QString id() const;
};

/// How well a computer player plays.
enum class Strength : std::uint8_t { Beginner, Club, Expert };
inline constexpr std::array Strengths = {Strength::Beginner, Strength::Club, Strength::Expert};
Strength strengthOf(Player player);
Player playerOf(Strength strength);

/// How many portraits people can choose from.
constexpr int PortraitCount = 6;

struct Occupant {
    Player player = Player::Human;
    QString name = {};                ///< as it was typed, and perhaps empty
    std::optional<int> portrait = {}; ///< a person's choice, from 0

    /// Throws BadRecord. `usual` plays if the record does not say who does.
    static Occupant fromJson(const QJsonValue& seat, Player usual);
    QJsonObject toJson() const;
};

/// Who sits where, and for how long.
struct Setup {
    Q_DECLARE_TR_FUNCTIONS(Setup)

public:
    std::vector<Occupant> seats = {{Player::Human}, {Player::Random}};
    bool partners = false;
    int target = 0;    ///< as in Variant
    bool open = false; ///< the humans' hands lie face up to each other
    House house = {};
    QString houseName = {}; ///< what the table calls its own mix, as it was typed

    /// Throws BadRecord. Where the record does not say, a human sits first and computers after.
    static Setup fromDetails(const QJsonObject& details);
    /// The same for a game, which is also refused if it cannot be played under these rules.
    static Setup fromDetails(const QJsonObject& details, RuleSet rules);
    QJsonObject toDetails() const;

    Variant variantFor(RuleSet rules) const
    {
        return {int(seats.size()), partners, rules, target, house};
    }
    bool isHuman(Seat seat) const { return seats[seat].player == Player::Human; }
    int humanCount() const;
    std::optional<Seat> firstHuman() const;
    /// With a human in the first seat, if there was none anywhere.
    Setup withHuman() const;
    /// Two people are partners against the computer.
    bool isTeamOfTwo() const;
    /// Several people play, and must not see each other's tiles.
    bool coversHands() const { return humanCount() > 1 && !open; }

    /// The character in a computer's seat. It follows from the strength, and from how many seats
    /// of that strength come before, so no record holds it.
    QString characterAt(Seat seat) const;
    /// A person's own choice, or else a portrait that nobody else has.
    int portraitOf(Seat seat) const;
    /// One line that is never empty.
    QString nameOf(Seat seat) const;
    /// The name in the history. A seat without one is stored as "Player 1", "Club" and so on.
    QString storedNameOf(Seat seat) const;
    static QString shownName(const QString& stored);
};

} // namespace parlour::dominoes
