// SPDX-License-Identifier: MIT
#include "model/dominoes/variants/house_rules.h"

#include "model/core/field.h"
#include "model/dominoes/tile.h"

#include <QCoreApplication>

#include <numeric>

namespace parlour::dominoes {
namespace {

struct HouseText {
    Q_DECLARE_TR_FUNCTIONS(HouseText)
};

constexpr int LargestCapicua = 100;
constexpr int ReservedTiles = 2;
/// With the reset, a match takes about twice as many hands for each point more.
constexpr int HighestTargetWithReset = 10;

/// How a switch is written.
struct Spelling {
    enum class Type : std::uint8_t { Word, Number, Flag };

    QString key;
    Type type = Type::Flag;
    QStringList words = {}; ///< in the order of the switch's enum
    int least = 0;
    int most = 0;
};

const Spelling& spellingOf(HouseRule rule)
{
    using enum Spelling::Type;
    static const std::array<Spelling, HouseRules.size()> spellings = {{
        {"hand", Number, {}, 1, TileCount / 2},
        {"lead", Word, {"rotates", "winner", "highest"}},
        {"block", Word, {"side", "hand", "next"}},
        {"tie", Word, {"nobody", "leader", "blocker"}},
        {"award", Word, {"opponents", "all", "one"}},
        {"capicua", Number, {}, 0, LargestCapicua},
        {"draw", Word, {"until", "one"}},
        {"reserve", Number, {}, 0, ReservedTiles},
        {"spinner"},
        {"chip"},
        {"reset"},
    }};
    return spellings[int(rule)];
}

int valueFrom(HouseRule rule, const QJsonValue& json)
{
    const Spelling& spelling = spellingOf(rule);
    if (spelling.type == Spelling::Type::Flag)
        return field::flag(json, spelling.key) ? 1 : 0;
    const QString text = field::text(json, spelling.key).trimmed().toLower();
    const auto refusal = [&](const QString& choices) {
        return BadRecord{HouseText::tr("“%1” cannot be %2; choose from %3")
                             .arg(spelling.key, field::quoted(text), choices)};
    };
    if (spelling.type == Spelling::Type::Word) {
        if (!spelling.words.contains(text))
            throw refusal(spelling.words.join(", "));
        return int(spelling.words.indexOf(text));
    }
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    if (rule == HouseRule::Reserve && (!isNumber || (number != 0 && number != ReservedTiles)))
        throw refusal(QString("0, %1").arg(ReservedTiles));
    if (!isNumber || number < spelling.least || number > spelling.most)
        throw refusal(QString("%1–%2").arg(spelling.least).arg(spelling.most));
    return number;
}

/// Why this table has no use for a switch at all, or nothing.
QString whyNot(HouseRule rule, const Variant& variant)
{
    switch (rule) {
    case HouseRule::Hand:
    case HouseRule::Lead:
        break;
    case HouseRule::Capicua:
        if (variant.hasSpinner())
            return HouseText::tr("a capicúa needs a line with two ends, and a spinner gives four");
        [[fallthrough]];
    case HouseRule::Block:
    case HouseRule::Tie:
    case HouseRule::Award:
        if (variant.book().award == Award::None)
            return HouseText::tr("under these rules nobody scores for winning a hand");
        break;
    case HouseRule::Draw:
    case HouseRule::Reserve:
        if (variant.book().drawing == DrawRule::None)
            return HouseText::tr("under these rules nobody draws");
        break;
    case HouseRule::Spinner:
        if (!variant.book().hasSpinner)
            return HouseText::tr("only All Fives has a spinner");
        break;
    case HouseRule::Chip:
        if (!variant.book().hasChip)
            return HouseText::tr("only Fives and Threes gives a point for going out");
        break;
    case HouseRule::Reset:
        if (variant.award() != Award::OnePoint || variant.sides() != 2)
            return HouseText::tr("going back to nothing needs two sides, and one point a hand");
        break;
    }
    return {};
}

/// Why the value that a switch stands at cannot be, or nothing.
QString whyNotSo(HouseRule rule, const Variant& variant)
{
    const int dealt = variant.seats * variant.handSize();
    if (rule == HouseRule::Hand && dealt > TileCount) {
        return HouseText::tr("%1 hands of %2 need %3 tiles, and there are 28")
            .arg(variant.seats)
            .arg(variant.handSize())
            .arg(dealt);
    }
    if (rule == HouseRule::Reserve && dealt + variant.reserve() > TileCount)
        return HouseText::tr("the deal leaves too few tiles to keep two in the boneyard");
    if (rule == HouseRule::Award && variant.award() == Award::OnePoint && variant.scoresInPlay())
        return HouseText::tr("one point a hand means nothing beside the points for fives");
    if (rule == HouseRule::Capicua && variant.award() == Award::OnePoint && variant.capicua() > 1)
        return HouseText::tr("where a hand is worth one point, a capicúa can add only one");
    if (rule == HouseRule::Reset && variant.hasReset() && variant.target > HighestTargetWithReset) {
        return HouseText::tr("with scores going back to nothing, a match to %1 might never end; "
                             "play to %2 at most")
            .arg(variant.target)
            .arg(HighestTargetWithReset);
    }
    if (rule == HouseRule::Reset && variant.hasReset() && variant.target > 1 &&
        variant.handSize() == 1 && variant.laterLead() == LaterLead::Rotates)
        return HouseText::tr("with one tile each, the sides would take turns to win for ever");
    return {};
}

std::vector<int> numbersFrom(int least, int most)
{
    std::vector<int> numbers(most - least + 1);
    std::iota(numbers.begin(), numbers.end(), least);
    return numbers;
}

} // namespace

QString keyOf(HouseRule rule)
{
    return spellingOf(rule).key;
}

House houseFromJson(const QJsonValue& json)
{
    if (field::isGiven(json) && !json.isObject())
        throw BadRecord{HouseText::tr("it should look like %1").arg(R"({"capicua": 25})")};
    House house;
    const QJsonObject switches = json.toObject();
    for (auto each = switches.begin(); each != switches.end(); ++each) {
        // Unlike an unknown field, an unknown rule would change the game if it were understood.
        const auto* const rule = std::ranges::find(HouseRules, each.key(), keyOf);
        if (rule == HouseRules.end()) {
            QStringList keys;
            std::ranges::transform(HouseRules, std::back_inserter(keys), keyOf);
            throw BadRecord{HouseText::tr("there is no rule %1; choose from %2")
                                .arg(field::quoted(each.key()), keys.join(", "))};
        }
        if (field::isGiven(each.value()))
            house = house.with(*rule, valueFrom(*rule, each.value()));
    }
    return house;
}

QJsonObject toJson(const House& house)
{
    QJsonObject json;
    for (const HouseRule rule : HouseRules) {
        const Spelling& spelling = spellingOf(rule);
        if (const std::optional<int> value = house[rule]) {
            json[spelling.key] = spelling.type == Spelling::Type::Word   ? spelling.words[*value]
                                 : spelling.type == Spelling::Type::Flag ? QJsonValue(*value != 0)
                                                                         : QJsonValue(*value);
        }
    }
    return json;
}

int valueOf(HouseRule rule, const Variant& variant)
{
    const std::array<int, HouseRules.size()> values = {
        variant.handSize(),     int(variant.laterLead()), int(variant.blockRule()),
        int(variant.tieRule()), int(variant.award()),     variant.capicua(),
        int(variant.drawing()), variant.reserve(),        variant.hasSpinner(),
        variant.hasChip(),      variant.hasReset()};
    return variant.house[rule].value_or(values[int(rule)]);
}

bool departsFromBook(HouseRule rule, const Variant& variant)
{
    return valueOf(rule, variant) != valueOf(rule, variant.with(variant.house.without(rule)));
}

bool hasHouseRules(const Variant& variant)
{
    return std::ranges::any_of(HouseRules,
                               [&](HouseRule rule) { return departsFromBook(rule, variant); });
}

bool applies(HouseRule rule, const Variant& variant)
{
    const bool needsMatch = rule == HouseRule::Lead || rule == HouseRule::Reset;
    return whyNot(rule, variant).isEmpty() && (variant.isMatch() || !needsMatch) &&
           valuesToOffer(rule, variant).size() > 1;
}

std::vector<int> valuesToOffer(HouseRule rule, const Variant& variant)
{
    switch (rule) {
    case HouseRule::Hand:
        return numbersFrom(3, std::min(9, TileCount / variant.seats));
    case HouseRule::Block:
        // A seat alone is its own side, and of two seats one is always next.
        if (variant.seats == 2)
            return {int(BlockRule::LighterSide)};
        if (!variant.partners)
            return {int(BlockRule::LighterSide), int(BlockRule::BlockerOrNext)};
        break;
    case HouseRule::Award:
        if (variant.scoresInPlay())
            return {int(Award::OpponentsPips), int(Award::AllPips)};
        break;
    case HouseRule::Capicua:
        return variant.award() == Award::OnePoint ? std::vector{0, 1}
                                                  : std::vector{0, 25, 30, 50, LargestCapicua};
    case HouseRule::Reserve:
        return {0, ReservedTiles};
    default:
        break;
    }
    const Spelling& spelling = spellingOf(rule);
    return numbersFrom(0, spelling.type == Spelling::Type::Flag ? 1 : spelling.words.size() - 1);
}

House houseInForce(const Variant& variant)
{
    House house = variant.house;
    for (const HouseRule rule : HouseRules) {
        if (!applies(rule, variant.with(house)) || !departsFromBook(rule, variant.with(house)))
            house = house.without(rule);
    }
    return house;
}

std::optional<Clash> clashIn(const Variant& variant)
{
    for (const HouseRule rule : HouseRules) {
        QString cause = departsFromBook(rule, variant) ? whyNot(rule, variant) : QString();
        if (cause.isEmpty())
            cause = whyNotSo(rule, variant);
        if (!cause.isEmpty())
            return Clash{rule, cause};
    }
    return std::nullopt;
}

} // namespace parlour::dominoes
