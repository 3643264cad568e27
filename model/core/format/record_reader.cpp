// SPDX-License-Identifier: MIT
#include "model/core/format/record_reader.h"

#include "model/core/format/record_text.h"

#include <QJsonDocument>

#include <algorithm>

namespace parlour {
namespace {

/// LF, CRLF and CR each count once.
int lineBreaksIn(QStringView text)
{
    return int(text.count(u'\n') + text.count(u'\r') - text.count(u"\r\n"));
}

/// The place of the character that follows `before`.
QString placeAfter(QStringView before)
{
    const qsizetype start = std::max(before.lastIndexOf(u'\n'), before.lastIndexOf(u'\r')) + 1;
    return RecordReader::tr("line %1, column %2")
        .arg(lineBreaksIn(before) + 1)
        .arg(before.size() - start + 1);
}

/// As UTF-8, in which each replacement character stands for one stray byte.
qsizetype bytesIn(QStringView text)
{
    return text.toUtf8().size() - 2 * text.count(QChar::ReplacementCharacter);
}

struct Damage {
    BadRecord fault;
    qsizetype offset; ///< in characters from the record's start
};

std::variant<QJsonObject, Damage> parsed(const record_text::Extract& record)
{
    if (record.json == u"}")
        return Damage{{RecordReader::tr("the record's start is missing")}, 0};
    const QByteArray json = record.json.toUtf8();
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (document.isObject())
        return document.object();

    const qsizetype offset = QString::fromUtf8(json.left(std::max(0, error.offset - 1))).size();
    // A lost quotation mark leaves a record open too, but then its last brace is still there.
    if (!record.isClosed && json.indexOf('}', error.offset) < 0)
        return Damage{{RecordReader::tr("the record is cut short")}, offset};
    return Damage{{RecordReader::tr("damaged JSON (%1)").arg(error.errorString())}, offset};
}

} // namespace

RecordReader::RecordReader(QIODevice& device) : m_stream(&device) {}

QString RecordReader::warning() const
{
    if (!m_isGarbled)
        return {};
    return tr("The file is not UTF-8, so a name in it may be wrong. Save it as UTF-8 and open it "
              "again.");
}

BadRecord RecordReader::explained(const BadRecord& fault) const
{
    if (!m_hasZeros)
        return fault;
    return {tr("%1; if the file is UTF-16, save it as UTF-8 and open it again").arg(fault.reason)};
}

void RecordReader::fill()
{
    if (m_isDrained || unread().size() > Record::LargestSize)
        return;
    // Twice the limit, so that the buffer is shifted seldom.
    constexpr qsizetype Wanted = 2 * Record::LargestSize;
    QString text = m_stream.read(Wanted);
    m_isDrained = text.size() < Wanted;
    // Without its zeros, English in UTF-16 reads the same as in UTF-8.
    m_hasZeros |= text.contains(QChar::Null);
    m_buffer.remove(0, std::exchange(m_taken, 0));
    m_buffer += text.remove(QChar::Null);
}

void RecordReader::take(qsizetype size)
{
    const QStringView text = unread().first(size);
    m_taken += size;
    m_linesTaken += lineBreaksIn(text);
    m_atEnd = unread().isEmpty();
    if (bytesIn(text) > Record::LargestSize || (m_atEnd && !m_isDrained)) {
        m_atEnd = true;
        throw BadRecord{tr("too large: a record may be 4 MiB at most")};
    }
}

QString RecordReader::takeChallenge()
{
    if (m_line || m_challenges.size() > 1)
        m_line = m_challenges.constFirst().lineNumber;
    return m_challenges.takeFirst().line;
}

RecordReader::Document RecordReader::next()
{
    if (!m_challenges.isEmpty())
        return takeChallenge();
    fill();
    const QStringView text = unread();
    const bool isFirst = !std::exchange(m_isStarted, true);
    const qsizetype start = isFirst ? record_text::find(text, 0) : 0;
    // A brace in the message around a challenge is no record.
    if (isFirst && (start == text.size() || !text.contains(u"format"))) {
        if (auto challenges = challenge_text::find(text.toString()); !challenges.isEmpty()) {
            take(text.size());
            m_challenges = std::move(challenges);
            return takeChallenge();
        }
    }
    if (start == text.size()) {
        take(text.size());
        if (text.trimmed().isEmpty())
            throw BadRecord{tr("there is nothing in it")};
        return text.toString();
    }

    const record_text::Extract record = record_text::extract(text.sliced(start));
    const std::variant<QJsonObject, Damage> content = parsed(record);
    const auto* damage = std::get_if<Damage>(&content);
    auto end = text.begin() + start + record.json.size();
    if (damage) // it may have closed too early, and the rest is not another record
        end = std::find_if(end, text.end(), record_text::isLineBreak);
    const qsizetype following = record_text::find(text, end - text.begin());

    if (!isFirst || following < text.size())
        m_line = m_linesTaken + lineBreaksIn(text.first(start)) + 1;
    m_isGarbled = m_hasZeros || record.json.contains(QChar::ReplacementCharacter);
    take(following);
    if (damage && m_line)
        throw BadRecord{damage->fault};
    if (damage)
        throw damage->fault.at(placeAfter(text.left(start + damage->offset)));
    return std::get<QJsonObject>(content);
}

} // namespace parlour
