// SPDX-License-Identifier: MIT
#include "model/core/occasion/occasion.h"

#include "model/core/player_name.h"

namespace parlour {

QString Challenger::tidyName(const QString& name)
{
    const QString cut = printableName(name).remove(QChar::ByteOrderMark).left(LongestName);
    // By way of UTF-8, which cannot hold half of a character.
    return printableName(QString::fromUtf8(cut.toUtf8()));
}

Occasion Occasion::of(const Record& record)
{
    Occasion occasion{dayFromText(record.details["daily"].toString())};
    if (const QJsonValue challenge = record.details["challenge"]; challenge.isObject()) {
        bool hasScore = false;
        const int score = challenge["score"].toVariant().toString().toInt(&hasScore);
        occasion.challenger = Challenger{Challenger::tidyName(challenge["by"].toString()),
                                         hasScore ? std::optional(score) : std::nullopt};
    }
    return occasion;
}

Record Occasion::appliedTo(Record record) const
{
    record.details.remove("daily");
    record.details.remove("challenge");
    if (day.isValid())
        record.details["daily"] = day.toString(Qt::ISODate);
    if (challenger) {
        QJsonObject challenge;
        if (!challenger->name.isEmpty())
            challenge["by"] = challenger->name;
        if (challenger->score)
            challenge["score"] = *challenger->score;
        record.details["challenge"] = challenge;
    }
    return record;
}

QDate dayFromText(const QString& text)
{
    // Qt alone would take any separator, and a time after the date.
    const QDate day = QDate::fromString(text, Qt::ISODate);
    return day.toString(Qt::ISODate) == text ? day : QDate();
}

} // namespace parlour
