// SPDX-License-Identifier: MIT
#include "model/jacks/move.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>

namespace parlour::jacks {
namespace {

const QStringList Compass = {"W", "E", "N", "S", "NW", "NE", "SW", "SE"}; // in the order of Steps
const QStringList PropNames = {"", "basket", "pen", "mark", "pat"};       // in the order of Trick

QString textOf(Cell cell)
{
    return QString("%1,%2").arg(cell.x()).arg(cell.y());
}

QString textOf(const Fancy& fancy)
{
    QString text =
        QString(" take %1 low %2 look %3").arg(fancy.need).arg(fancy.lowTicks).arg(fancy.lookTicks);
    if (fancy.trick != Trick::Plain)
        text += u' ' + PropNames[int(fancy.trick)] + u' ' + textOf(fancy.prop);
    if (fancy.trick == Trick::DoubleBounce)
        text += QString(" after %1 rebound %2").arg(fancy.needBeforePat).arg(fancy.reboundTicks);
    return text;
}

std::optional<Fancy> fancyFrom(const QString& text)
{
    static const QRegularExpression form(R"(^ take (\d) low (\d{1,6}) look (\d{1,6}))"
                                         R"((?: (basket|pen|mark|pat) (\d{1,3}),(\d{1,3}))?)"
                                         R"((?: after (\d) rebound (\d{1,6}))?$)");
    const QRegularExpressionMatch match = form.match(text);
    const auto number = [&](int group) { return match.capturedView(group).toInt(); };
    const auto trick = Trick(PropNames.indexOf(match.captured(4)));
    if (!match.hasMatch() || match.hasCaptured(7) != (trick == Trick::DoubleBounce))
        return std::nullopt;
    return Fancy{trick,     number(1), number(2), number(3), {number(5), number(6)},
                 number(7), number(8)};
}

std::optional<Throw> throwFrom(const QString& text)
{
    static const QRegularExpression form(
        "^throw" + QString(R"( (\d{1,3}),(\d{1,3}))").repeated(JackCount) +
        R"( ball (\d{1,3}),(\d{1,3}) step (\d{1,4}) flight (\d{1,6})( take .*)?$)");
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    int group = 0;
    const auto number = [&] { return match.capturedView(++group).toInt(); };
    Throw thrown;
    for (Cell& cell : thrown.jacks)
        cell = {number(), number()};
    thrown.landing = {number(), number()};
    thrown.stepTicks = number();
    thrown.flightTicks = number();
    if (!match.hasCaptured(++group))
        return thrown;
    thrown.fancy = fancyFrom(match.captured(group));
    return thrown.fancy ? std::optional(thrown) : std::nullopt;
}

} // namespace

QString Move::toText() const
{
    switch (kind) {
    case Kind::Bounce:
        if (isLow)
            return "bounce low";
        return flightTicks ? "bounce flight " + QString::number(*flightTicks) : "bounce";
    case Kind::Step:
        return QString::number(tick) + u' ' +
               Compass.value(std::ranges::find(Steps, step) - Steps.begin());
    case Kind::Wait:
        return QString::number(tick) + " wait";
    case Kind::Resume:
        return "resume";
    case Kind::Throw:
        break;
    }
    QString text = "throw";
    for (const Cell cell : thrown.jacks)
        text += u' ' + textOf(cell);
    text += QString(" ball %1 step %2 flight %3")
                .arg(textOf(thrown.landing))
                .arg(thrown.stepTicks)
                .arg(thrown.flightTicks);
    return thrown.fancy ? text + textOf(*thrown.fancy) : text;
}

std::optional<Move> Move::fromText(const QString& text)
{
    const QString clean = text.simplified().toLower();
    if (clean == u"bounce")
        return bounce();
    if (clean == u"bounce low")
        return lowBounce();
    if (clean == u"resume")
        return resume();
    static const QRegularExpression timedBounce(R"(^bounce flight (\d{1,6})$)");
    if (const QRegularExpressionMatch match = timedBounce.match(clean); match.hasMatch())
        return bounce(match.capturedView(1).toInt());
    if (const std::optional<Throw> thrown = throwFrom(clean))
        return throwing(*thrown);

    bool isNumber = false;
    const Tick tick = clean.section(u' ', 0, 0).toInt(&isNumber);
    const QString what = clean.section(u' ', 1);
    if (isNumber && what == u"wait")
        return waitUntil(tick);
    if (const qsizetype index = Compass.indexOf(what.toUpper()); isNumber && index >= 0)
        return stepping(tick, Steps[index]);
    return std::nullopt;
}

} // namespace parlour::jacks
