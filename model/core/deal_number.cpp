// SPDX-License-Identifier: MIT
#include "model/core/deal_number.h"

#include "model/core/record.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace parlour {
namespace {

QRegularExpressionMatch matchDeal(const QString& text)
{
    static const QRegularExpression pattern(
        R"(^[\s\p{Cf}]*+(?:deal|game)?\s*+#?\s*+(?<pysol>ms)?(?<digits>\+?[0-9]++)[\s\p{Cf}]*+$)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    return pattern.match(text);
}

/// PySolFC numbers its random games with up to twenty digits, and marks another series with "ms".
bool isOnlyPySols(const QRegularExpressionMatch& match)
{
    const bool isMarked = match.capturedLength(u"pysol") > 0;
    return match.captured(u"digits").toDouble() >
           (isMarked ? DealNumber::FirstUnbiased - 1 : DealNumber::Last);
}

} // namespace

std::optional<DealNumber> DealNumber::from(qint64 number)
{
    if (number < First || number > Last)
        return std::nullopt;
    return DealNumber(static_cast<int>(number));
}

std::optional<DealNumber> DealNumber::fromText(const QString& text)
{
    const QRegularExpressionMatch match = matchDeal(text);
    return isOnlyPySols(match) ? std::nullopt : from(match.captured(u"digits").toLongLong());
}

bool DealNumber::isMeantBy(const QString& text)
{
    return matchDeal(text).hasMatch();
}

QString DealNumber::complaintAbout(const QString& text)
{
    if (isOnlyPySols(matchDeal(text))) {
        return QCoreApplication::translate(
                   "DealNumber", "there is no deal %1: ours run from 1 to %2, and from %3 on "
                                 "PySolFC's numbers are not ours")
            .arg(field::quoted(text), QString::number(Last), QString::number(FirstUnbiased));
    }
    return QCoreApplication::translate("DealNumber",
                                       "a deal is a whole number from 1 to %1, not %2")
        .arg(QString::number(Last), field::quoted(text));
}

DealNumber DealNumber::random()
{
    return DealNumber(QRandomGenerator::global()->bounded(FirstUnbiased, Last + 1));
}

} // namespace parlour
