// SPDX-License-Identifier: MIT
#include "model/core/record_reader.h"

#include <QIODevice>
#include <QJsonDocument>

#include <algorithm>

namespace parlour {
namespace {

constexpr qsizetype ChunkSize = 64 * 1024;

bool isBlank(char byte)
{
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

qsizetype blanksAtStart(QByteArrayView text)
{
    return std::ranges::find_if_not(text, isBlank) - text.begin();
}

/// The first line that is not blank, with the blanks on both sides of it.
QByteArrayView firstLine(QByteArrayView text)
{
    const qsizetype end = text.indexOf('\n', blanksAtStart(text));
    return end < 0 ? text : text.first(end + blanksAtStart(text.sliced(end)));
}

/// Bytes that are not UTF-8 most likely come from an older Western editor.
QString decoded(QByteArrayView bytes)
{
    QStringDecoder utf8(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    const QString text = utf8(bytes);
    return utf8.hasError() ? QString::fromLatin1(bytes) : text;
}

QJsonObject parsed(const QByteArray& json, bool isOneLine)
{
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (document.isObject())
        return document.object();
    if (document.isArray())
        throw BadRecord{RecordReader::tr("a record starts with {, not with [")};

    const bool isCutShort = error.offset >= json.size() - 1 && !json.trimmed().endsWith('}');
    const BadRecord fault{isCutShort
                              ? RecordReader::tr("the record is cut short")
                              : RecordReader::tr("damaged JSON (%1)").arg(error.errorString())};
    if (isOneLine)
        throw BadRecord(fault);
    const QByteArray before = json.left(std::max(0, error.offset - 1));
    throw fault.at(RecordReader::tr("line %1, column %2")
                       .arg(before.count('\n') + 1)
                       .arg(before.size() - before.lastIndexOf('\n')));
}

} // namespace

RecordReader::RecordReader(QIODevice& device) : m_device(device) {}

void RecordReader::detectEncoding(QByteArray& start)
{
    std::optional<QStringConverter::Encoding> encoding = QStringConverter::encodingForData(start);
    // UTF-16 with no mark shows itself by the zero half of its first character.
    if (!encoding && start.size() >= 2 && (start[0] == 0) != (start[1] == 0))
        encoding = start[0] == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    if (encoding == QStringConverter::Utf8)
        start.remove(0, 3);
    else if (encoding)
        m_decoder.emplace(*encoding);
}

void RecordReader::fill()
{
    if (m_isDrained || unread().size() > Record::LargestSize)
        return;
    m_buffer.remove(0, std::exchange(m_taken, 0));
    // Twice the limit, so that the buffer is shifted seldom.
    while (!m_isDrained && m_buffer.size() <= 2 * Record::LargestSize) {
        QByteArray chunk = m_device.read(ChunkSize);
        m_isDrained = chunk.isEmpty();
        if (!std::exchange(m_isStarted, true))
            detectEncoding(chunk);
        m_buffer += m_decoder ? QString((*m_decoder)(chunk)).toUtf8() : chunk;
    }
}

/// The second line counts too, so that a damaged first line does not hide the others.
bool RecordReader::hasRecordPerLine() const
{
    const auto isRecord = [](QByteArrayView line) {
        return QJsonDocument::fromJson(decoded(line).toUtf8()).object().contains(u"format");
    };
    const QByteArrayView first = firstLine(unread());
    const QByteArrayView second = firstLine(unread().sliced(first.size()));
    const bool opensList = first.sliced(blanksAtStart(first)).startsWith('[');
    return !second.isEmpty() && !opensList && (isRecord(first) || isRecord(second));
}

RecordReader::Document RecordReader::next()
{
    const bool isFirst = !m_isStarted;
    fill();
    if (isFirst)
        m_isLineByLine = hasRecordPerLine();

    const QByteArrayView bytes = m_isLineByLine ? firstLine(unread()) : unread();
    if (m_isLineByLine)
        m_line = m_linesTaken + 1 + int(bytes.first(blanksAtStart(bytes)).count('\n'));
    m_linesTaken += int(bytes.count('\n'));
    m_taken += bytes.size();
    m_atEnd = unread().isEmpty() || bytes.size() > Record::LargestSize;
    if (bytes.size() > Record::LargestSize)
        throw BadRecord{tr("too large: a record may be 4 MiB at most")};

    const QString text = decoded(bytes);
    const QStringView content = QStringView(text).trimmed();
    if (content.isEmpty())
        throw BadRecord{tr("there is nothing in it")};
    const bool isJson =
        content.startsWith(u'{') || (content.startsWith(u'[') && content.contains(u'{'));
    if (m_isLineByLine || isJson)
        return parsed(text.toUtf8(), m_isLineByLine);
    return text;
}

} // namespace parlour
