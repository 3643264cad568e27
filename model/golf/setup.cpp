// SPDX-License-Identifier: MIT
#include "model/golf/setup.h"

#include "model/golf/board_text.h"
#include "model/golf/courses/course.h"

namespace parlour::golf {
namespace {

const QStringList PlayerIds = {"greedy", "random", "caddie", "solver"}; // in the order of Player

Board boardOf(const Record& record)
{
    const QJsonValue board = record.details["board"];
    if (!field::isGiven(board) && !record.deal)
        throw BadRecord{Setup::tr("the record needs “deal” or “board”")};
    if (!field::isGiven(board))
        return Board::deal(*record.deal);
    const QString text =
        board.isArray() ? field::texts(board, "board").join(u'\n') : field::text(board, "board");
    try {
        return readBoard(text + u'\n'); // so that an empty last column is a line
    } catch (const BadRecord& fault) {
        throw fault.at(Setup::tr("board"));
    }
}

bool asksForRound(const QJsonObject& details)
{
    const QString holes = field::text(details["holes"], "holes").trimmed();
    if (holes == QString::number(Round::Holes))
        return true;
    if (!holes.isEmpty() && holes != u"1")
        throw BadRecord{Setup::tr("“holes” must be 1 or 9, not %1").arg(field::quoted(holes))};
    return false;
}

const Course* courseOf(const Record& record)
{
    const QString id = field::text(record.details["course"], "course").trimmed().toLower();
    if (id.isEmpty())
        return nullptr;
    const Course* course = Course::withId(id);
    if (!course) {
        QStringList ids;
        for (const Course& each : Course::all())
            ids << each.id;
        throw BadRecord{Setup::tr("there is no course %1; choose from %2")
                            .arg(field::quoted(id), ids.join(", "))};
    }
    if (field::isGiven(record.details["board"]))
        throw BadRecord{Setup::tr("a round needs “deal”, not “board”")};
    if (!record.deal)
        throw BadRecord{Record::tr("“%1” is missing").arg("deal")};
    return course;
}

} // namespace

QString idOf(Player player)
{
    return PlayerIds[int(player)];
}

std::optional<Player> playerWithId(const QString& id)
{
    return PlayerIds.contains(id) ? std::optional(Player(PlayerIds.indexOf(id))) : std::nullopt;
}

Setup Setup::onCourse(const Course& course, DealNumber number, RuleSet rules)
{
    return {rules, number, course.deal(number, 0), true, {}, &course};
}

Setup Setup::of(const Record& record)
{
    const std::optional<Player> player = playerWithId(record.details["player"].toString());
    if (const Course* course = courseOf(record)) {
        Setup setup = onCourse(*course, *record.deal, ruleSetNamed(record.rules));
        setup.player = player;
        return setup;
    }
    Setup setup{ruleSetNamed(record.rules), record.deal, boardOf(record),
                asksForRound(record.details), player};
    if (setup.deal && Board::deal(*setup.deal) != setup.board)
        setup.deal.reset();
    if (setup.isRound && !setup.deal)
        throw BadRecord{tr("a round needs “deal”, not “board”")};
    return setup;
}

Record Setup::appliedTo(Record record) const
{
    record.rules = nameOf(rules);
    record.deal = deal;
    record.version = course || board.cardsGone() > 0 ? 2 : 1;
    record.details = {};
    if (!deal)
        record.details["board"] = board.toText();
    if (course)
        record.details["course"] = course->id;
    else if (isRound)
        record.details["holes"] = Round::Holes;
    if (player)
        record.details["player"] = idOf(*player);
    return record;
}

} // namespace parlour::golf
