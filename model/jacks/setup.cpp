// SPDX-License-Identifier: MIT
#include "model/jacks/setup.h"

#include "model/core/player_name.h"
#include "model/session/help_ledger.h"

namespace parlour::jacks {
namespace {

const QStringList PaceIds = {"gentle", "standard", "expert", "puzzle"}; // in the order of Pace
const QStringList RuleIds = {"ladder", "playground", "fancies", "contest"};
const QStringList RivalIds = {"beginner", "average", "champion"};
const Setting<QJsonObject> LastChoices{"jacks.setup", {}};
const QStringList Unnamed = {"Player 1", "Player 2"};

std::optional<Pace> paceOf(const Record& record, RuleSet rules)
{
    const QString id = field::text(record.details["pace"], "pace").trimmed().toLower();
    if (id.isEmpty()) {
        const bool isBegun = !record.moves.isEmpty() || !record.undone.isEmpty();
        return isBegun && rules == RuleSet::Ladder ? std::nullopt : std::optional(Pace::Standard);
    }
    if (!PaceIds.contains(id)) {
        throw BadRecord{Setup::tr("there is no pace %1; choose from %2")
                            .arg(field::quoted(id), PaceIds.join(", "))};
    }
    return Pace(PaceIds.indexOf(id));
}

std::optional<int> practiceLevelOf(const Record& record, RuleSet rules)
{
    const QString text = field::text(record.details["start_level"], "start_level").trimmed();
    if (text.isEmpty())
        return std::nullopt;
    const int level = text.toInt();
    if (level < 1 || level > topLevelOf(rules)) {
        throw BadRecord{rules == RuleSet::Fancies
                            ? Setup::tr("%1 is not a stage from 1 to 5").arg(field::quoted(text))
                            : Setup::tr("%1 is not a level from 1 to 7").arg(field::quoted(text))};
    }
    return level;
}

bool asksForOneLap(const Record& record)
{
    const QString laps = field::text(record.details["laps"], "laps").trimmed();
    if (!laps.isEmpty() && laps != u"1" && laps != u"3")
        throw BadRecord{Setup::tr("“laps” must be 1 or 3, not %1").arg(field::quoted(laps))};
    return laps == u"1";
}

std::optional<Rival> rivalOf(const Record& record)
{
    const QString id = field::text(record.details["rival"], "rival").trimmed().toLower();
    if (id.isEmpty())
        return std::nullopt;
    if (!RivalIds.contains(id)) {
        throw BadRecord{Setup::tr("there is no rival %1; choose from %2")
                            .arg(field::quoted(id), RivalIds.join(", "))};
    }
    return Rival(RivalIds.indexOf(id));
}

} // namespace

QString idOf(RuleSet rules)
{
    return RuleIds[int(rules)];
}

QString idOf(Rival rival)
{
    return RivalIds[int(rival)];
}

int topLevelOf(RuleSet rules)
{
    return rules == RuleSet::Fancies ? int(Tricks.size()) : TopLevel;
}

QString idOf(Pace pace)
{
    return PaceIds[int(pace)];
}

QList<Category> Category::all()
{
    QList<Category> categories;
    for (const RuleSet rules : RuleSets) {
        for (const Pace pace : {Pace::Standard, Pace::Gentle, Pace::Expert, Pace::Puzzle})
            categories.append({rules, pace});
    }
    for (const Pace pace : {Pace::Standard, Pace::Gentle, Pace::Expert, Pace::Puzzle})
        categories.append({RuleSet::Fancies, pace, true});
    categories.append({RuleSet::Ladder, std::nullopt});
    return categories;
}

Category Category::fromId(const QString& id)
{
    const QList<Category> known = all();
    const auto found = std::ranges::find(known, id, &Category::id);
    return found == known.end() ? Category() : *found;
}

QString Category::id() const
{
    return pace ? idOf(rules) + (isOneLap ? "-lap-" : "-") + idOf(*pace) : idOf(rules);
}

Setup Setup::of(const Record& record)
{
    const RuleSet rules = RuleSets[std::max<qsizetype>(0, RuleIds.indexOf(record.rules))];
    QStringList names = field::texts(record.details["names"], "names");
    if (names.size() > MostSeats)
        throw BadRecord{tr("jacks is for one or two players, not %1").arg(names.size())};
    // The last set-up is used again under other rules, so a second name is no fault in a ladder.
    if (rules == RuleSet::Contest)
        names.resize(MostSeats);
    else if (names.isEmpty() || rules != RuleSet::Playground)
        names.resize(1);
    for (QString& name : names)
        name.truncate(LongestName);
    return {{rules, paceOf(record, rules), rules == RuleSet::Fancies && asksForOneLap(record)},
            names,
            practiceLevelOf(record, rules),
            rules == RuleSet::Contest ? rivalOf(record) : std::nullopt};
}

Setup Setup::forPractice(int level) const
{
    const RuleSet rules = category.rules == RuleSet::Contest ? RuleSet::Playground : category.rules;
    return {{rules, pace()}, names.first(1), level};
}

Record Setup::appliedTo(Record record) const
{
    record.rules = idOf(category.rules);
    record.details = {};
    if (category.pace)
        record.details["pace"] = idOf(*category.pace);
    if (const QStringList people = rival ? names.first(1) : names; people != QStringList{QString()})
        record.details["names"] = QJsonArray::fromStringList(people);
    if (category.isOneLap)
        record.details["laps"] = 1;
    if (rival)
        record.details["rival"] = idOf(*rival);
    if (category.rules == RuleSet::Fancies || category.rules == RuleSet::Contest)
        record.version = 2; // release 1.0.0 has neither
    if (practiceLevel)
        record.details["start_level"] = *practiceLevel;
    return practiceLevel ? HelpLedger::asPractice(record) : record;
}

Setup Setup::lastChosen(const Preferences& preferences, const QString& rules)
{
    Record record{.game = {}, .rules = rules, .details = preferences.get(LastChoices)};
    record.details.remove("start_level"); // practice is for one game, so that the next counts again
    try {
        return of(record);
    } catch (const BadRecord&) {
        return of({.game = {}, .rules = rules}); // a later version may have stored another pace
    }
}

void Setup::remember(Preferences& preferences) const
{
    preferences.set(LastChoices, appliedTo({}).details);
}

QString Setup::storedName(int seat) const
{
    const QString given = printableName(names.value(seat));
    return given.isEmpty() ? Unnamed[seat] : given;
}

QString Setup::nameOf(int seat) const
{
    return isHuman(seat) ? shownName(storedName(seat)) : tr("Computer");
}

QString Setup::shownName(const QString& stored)
{
    return Unnamed.contains(stored) ? tr("Player %1").arg(Unnamed.indexOf(stored) + 1) : stored;
}

} // namespace parlour::jacks
