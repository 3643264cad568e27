// SPDX-License-Identifier: MIT
#include "model/core/deal_number.h"

#include "model/core/record.h"

#include <QRandomGenerator>

namespace parlour {

std::optional<DealNumber> DealNumber::from(qint64 number)
{
    if (number < First || number > Last)
        return std::nullopt;
    return DealNumber(static_cast<int>(number));
}

std::optional<DealNumber> DealNumber::fromText(QStringView text)
{
    bool isNumber = false;
    const qint64 number = text.trimmed().toLongLong(&isNumber);
    return isNumber ? from(number) : std::nullopt;
}

QString DealNumber::complaintAbout(const QString& text)
{
    return QCoreApplication::translate("DealNumber",
                                       "a deal is a whole number from 1 to %1, not %2")
        .arg(QString::number(Last), field::quoted(text));
}

DealNumber DealNumber::random()
{
    return DealNumber(QRandomGenerator::global()->bounded(FirstUnbiased, Last + 1));
}

} // namespace parlour
