// SPDX-License-Identifier: MIT
#include "model/core/format/record_text.h"

#include <algorithm>

namespace parlour::record_text {
namespace {

bool isQuote(QChar character)
{
    return character == u'"' || (character >= u'“' && character <= u'‟');
}

bool isInvisible(QChar character)
{
    return character.isSpace() || character.category() == QChar::Other_Format ||
           character.category() == QChar::Other_Control;
}

bool isMargin(QChar character)
{
    return character == u'>' || isInvisible(character);
}

bool isBrace(QChar character)
{
    return character == u'{' || character == u'}';
}

/// Whether a record opens on the first line of `text`, rather than an object within a record.
bool opensRecord(QStringView text)
{
    const auto lineEnd = std::ranges::find_if(text, isLineBreak);
    const auto brace = std::find_if(text.begin(), lineEnd,
                                    [](QChar each) { return each == u'{' || isQuote(each); });
    if (brace == lineEnd || *brace != u'{')
        return false;
    const QStringView head(brace, std::max(lineEnd, std::find_if(brace + 1, text.end(), isBrace)));
    return head.contains(u"format") && head.contains(u"pixel-parlour", Qt::CaseInsensitive);
}

/// Copies a record one character at a time, knowing whether it is in a string.
class Extractor
{
public:
    void add(QChar character)
    {
        m_isInMargin = isLineBreak(character) || (m_isInMargin && isMargin(character));
        if (m_isInMargin && character == u'>')
            m_json += u' ';
        else if (m_opening.isNull())
            addOutsideString(character);
        else
            addInsideString(character);
    }

    bool isClosed() const { return m_depth <= 0; }
    const QString& json() const { return m_json; }

private:
    void addOutsideString(QChar character)
    {
        m_depth += int(character == u'{') - int(character == u'}');
        m_listDepth += int(character == u'[') - int(character == u']');
        if (isQuote(character)) {
            m_opening = character;
            m_stringStart = m_json.size();
            m_json += u'"';
        } else {
            m_json += isInvisible(character) && !isLineBreak(character) ? u' ' : character;
        }
    }

    void addInsideString(QChar character)
    {
        // Between straight quotation marks, curly ones are somebody's own words.
        const bool isMark = m_opening == u'"' ? character == u'"' : isQuote(character);
        const bool isEscaped = std::exchange(m_isEscaping, !m_isEscaping && character == u'\\');
        m_json += isMark ? u'"' : character;
        if (!isMark || isEscaped)
            return;
        m_opening = {};
        // A list's entry is one line, and a string that writes its own line breaks as \n has been
        // wrapped at any others.
        if (m_listDepth > 0 || QStringView(m_json).sliced(m_stringStart).contains(u"\\n"))
            std::replace_if(m_json.begin() + m_stringStart, m_json.end(), isLineBreak, u' ');
    }

    QString m_json;
    int m_depth = 0;
    int m_listDepth = 0;
    QChar m_opening; ///< the present string's quotation mark, and null between strings
    qsizetype m_stringStart = 0;
    bool m_isEscaping = false;
    bool m_isInMargin = false;
};

} // namespace

bool isLineBreak(QChar character)
{
    return character == u'\n' || character == u'\r';
}

qsizetype find(QStringView text, qsizetype from)
{
    bool isInMargin = from == 0;
    bool hasSeenField = false;
    QChar previous;
    for (qsizetype index = from; index < text.size(); ++index) {
        const QChar character = text[index];
        if (character == u'{') {
            const auto next = std::find_if_not(text.begin() + index + 1, text.end(), isMargin);
            if (isInMargin || (next != text.end() && isQuote(*next)))
                return index;
        }
        if (character == u'}' && (hasSeenField || previous == u']'))
            return index;
        hasSeenField |= character == u':' && isQuote(previous);
        isInMargin = isLineBreak(character) || (isInMargin && isMargin(character));
        previous = character;
    }
    return text.size();
}

Extract extract(QStringView text)
{
    Extractor extractor;
    for (qsizetype index = 0; index < text.size(); ++index) {
        if (isLineBreak(text[index]) && opensRecord(text.sliced(index + 1)))
            break;
        extractor.add(text[index]);
        if (extractor.isClosed())
            break;
    }
    return {extractor.json(), extractor.isClosed()};
}

} // namespace parlour::record_text
