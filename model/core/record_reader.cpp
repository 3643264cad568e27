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

bool isLineBreak(char byte)
{
    return byte == '\n' || byte == '\r';
}

/// LF, CRLF and CR each count once.
int lineBreaksIn(QByteArrayView text)
{
    return int(text.count('\n') + text.count('\r') - text.count("\r\n"));
}

/// The first line that is not blank, with the blanks on both sides of it.
QByteArrayView firstLine(QByteArrayView text)
{
    const qsizetype end =
        std::find_if(text.begin() + blanksAtStart(text), text.end(), isLineBreak) - text.begin();
    return text.first(end + blanksAtStart(text.sliced(end)));
}

QString fromWindows1252(QByteArrayView bytes)
{
    constexpr QStringView From128 = u"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ"; // the rest is Latin-1
    QString text = QString::fromLatin1(bytes);
    for (QChar& character : text) {
        if (const int index = character.unicode() - 128; index >= 0 && index < From128.size())
            character = From128[index];
    }
    return text;
}

/// Bytes that are not UTF-8 most likely come from an older Western editor.
QString decoded(QByteArrayView bytes)
{
    QStringDecoder utf8(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    const QString text = utf8(bytes);
    return utf8.hasError() ? fromWindows1252(bytes) : text;
}

/// Whether the JSON ends inside its outermost brackets, with nothing wrong before its last word.
bool isCutShort(const QByteArray& json, qsizetype faultOffset)
{
    int depth = 0;
    bool isInString = false;
    for (qsizetype index = 0; index < json.size(); ++index) {
        const char byte = json[index];
        if (isInString) {
            isInString = byte != '"';
            index += byte == '\\' ? 1 : 0;
        } else if (index >= faultOffset && QByteArrayView("{}[],:\"").contains(byte)) {
            return false;
        } else {
            isInString = byte == '"';
            depth += int(byte == '{' || byte == '[') - int(byte == '}' || byte == ']');
        }
    }
    return depth > 0;
}

QString placeOf(const QByteArray& json, qsizetype offset)
{
    const QByteArray before = json.left(offset);
    const qsizetype start = std::max(before.lastIndexOf('\n'), before.lastIndexOf('\r')) + 1;
    return RecordReader::tr("line %1, column %2")
        .arg(lineBreaksIn(before) + 1)
        .arg(QString::fromUtf8(before.sliced(start)).size() + 1);
}

QJsonObject parsed(const QByteArray& json, bool isOneLine)
{
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (document.isObject())
        return document.object();
    if (const QString start = QString::fromUtf8(json).trimmed(); !start.startsWith(u'{')) {
        throw BadRecord{
            RecordReader::tr("a record starts with {, not with %1").arg(field::quoted(start))};
    }

    BadRecord fault{RecordReader::tr("damaged JSON (%1)").arg(error.errorString())};
    qsizetype offset = std::max(0, error.offset - 1);
    if (error.error == QJsonParseError::GarbageAtEnd) {
        fault = {RecordReader::tr("there is more after the record's end")};
        offset = error.offset;
    } else if (error.error != QJsonParseError::DeepNesting && isCutShort(json, error.offset)) {
        fault = {RecordReader::tr("the record is cut short")};
    }
    throw isOneLine ? fault : fault.at(placeOf(json, offset));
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
        if (m_decoder) {
            QString text = (*m_decoder)(chunk);
            if (!text.isEmpty() && text.back().isHighSurrogate()) // half a character
                text += QString((*m_decoder)(m_device.read(2)));
            chunk = text.toUtf8();
        }
        m_buffer += chunk;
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
        m_line = m_linesTaken + 1 + lineBreaksIn(bytes.first(blanksAtStart(bytes)));
    m_linesTaken += lineBreaksIn(bytes);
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
