// SPDX-License-Identifier: MIT
#include "model/core/occasion/challenge_text.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace parlour::challenge_text {
namespace {

constexpr auto AnyCase = QRegularExpression::CaseInsensitiveOption;
constexpr qsizetype LongestLine = 2000;
/// No mail program wraps a line that is shorter.
constexpr qsizetype NarrowestWrap = 60;

/// Undoes what HTML, Markdown, quoted-printable mail and word processors do to a link.
QString unescaped(QString text)
{
    static const QRegularExpression quotedPrintable("(rules|deal)=(=\n)?3D");
    static const QRegularExpression ampersand("&(amp;|#0*38;)+", AnyCase);
    static const QRegularExpression filler(R"(\p{Cf}|<wbr ?/?>|\\(?=[-&?=_:.]))", AnyCase);
    static const QRegularExpression dash(R"([\x{2010}-\x{2014}])");
    text.replace("\r\n", "\n").replace(u'\r', u'\n');
    if (text.contains(quotedPrintable))
        text.remove("=\n").replace("=3D", "=");
    return text.remove(filler).replace(ampersand, "&").replace(dash, "-");
}

bool isInLink(QChar character)
{
    if (character.unicode() < 128)
        return character > u' ' && !QStringView(u"<>\"`()[]{}|\\").contains(character);
    return character.isLetterOrNumber() || character.isMark() || character == u'…' ||
           character == u'−';
}

bool isBetweenPieces(QChar character)
{
    return character.isSpace() || character == u'>';
}

QStringView runAt(QStringView text, qsizetype from, bool (*belongs)(QChar))
{
    const QStringView rest = text.mid(from, LongestLine);
    return {rest.begin(), std::ranges::find_if_not(rest, belongs)};
}

/// What stands before `position` on its line, or enough of it.
QStringView lineUpTo(QStringView text, qsizetype position)
{
    const QStringView before = text.first(position).right(LongestLine);
    return before.sliced(before.lastIndexOf(u'\n') + 1);
}

/// Whether the piece of text that comes after a gap, at `position`, belongs to the query before it.
bool carriesOn(const QString& query, QStringView text, qsizetype position)
{
    static const QRegularExpression moreTerms(R"(^[?&]\w|&[a-z]+=)", AnyCase);
    static const QRegularExpression restOfTerm(R"(^[\w,:-]*=|^[\w%]*%[0-9A-F]{2})", AnyCase);
    static const QRegularExpression restOfNumber(R"(^[\d-]+[.,!?]?$)");
    const QStringView gap = runAt(text, position, isBetweenPieces);
    const QString piece = runAt(text, position + gap.size(), isInLink).toString();
    const qsizetype breaks = gap.count(u'\n');
    if (piece.isEmpty() || breaks > 1 || gap.startsWith(u'>') ||
        piece.contains("parlour:", Qt::CaseInsensitive))
        return false;
    if (query == u"?" || query.endsWith(u'&') || query.endsWith(u'=') || piece.contains(moreTerms))
        return true;
    if (breaks == 0 || piece.contains(restOfTerm))
        return breaks == 1;
    // The last digits of a number, alone on the line after a long one.
    const QStringView after = text.sliced(position + gap.size() + piece.size());
    return gap.startsWith(u'\n') && lineUpTo(text, position).size() >= NarrowestWrap &&
           piece.contains(restOfNumber) && (after.isEmpty() || after.startsWith(u'\n'));
}

/// Moves `position` past it.
QString takeQuery(QStringView text, qsizetype& position)
{
    QString query;
    for (;;) {
        const QStringView piece = runAt(text, position, isInLink);
        query += piece;
        position += piece.size();
        if (query.size() >= LongestLine || !carriesOn(query, text, position))
            break;
        const QStringView gap = runAt(text, position, isBetweenPieces);
        position += gap.size();
        if (!query.isEmpty() && !gap.contains(u'\n'))
            query += "%20";
    }
    static const QRegularExpression punctuation(R"((?<![.,;:!?*_~'])[.,;:!?*_~']++$)");
    return query.replace("...", "…").remove(punctuation);
}

} // namespace

QList<Found> find(QString text)
{
    // With a space after the colon it may be one of our own messages, unless a query follows.
    static const QRegularExpression opening(
        R"(pixel-[\s>]{0,9}parlour\h?:(?|/{0,2}([a-z]++)/?|[\s>]{1,9}([a-z]++)(?=\h?\?\h?\w+=)))",
        AnyCase);
    text = unescaped(std::move(text));
    QList<Found> own;
    QList<Found> quoted;
    QSet<QString> seen;
    int lineNumber = 1;
    qsizetype counted = 0;
    qsizetype position = 0;
    for (const QRegularExpressionMatch& match : opening.globalMatch(text)) {
        const qsizetype start = match.capturedStart();
        if (start < position)
            continue;
        lineNumber += int(QStringView(text).sliced(counted, start - counted).count(u'\n'));
        counted = start;
        position = match.capturedEnd();
        const QString query = takeQuery(text, position);
        const QString line =
            "pixel-parlour:" + match.captured(1) + (query.startsWith(u'?') ? query : QString());
        const bool isQuoted = lineUpTo(text, start).trimmed().startsWith(u'>');
        if (const QString key = QString::number(int(isQuoted)) + line; !seen.contains(key)) {
            seen.insert(key);
            (isQuoted ? quoted : own).append({line, lineNumber});
        }
    }
    return own.isEmpty() ? quoted : own;
}

bool isFoundLine(const QString& text)
{
    static const QRegularExpression opening("^pixel-parlour:[a-z]", AnyCase);
    return text.contains(opening);
}

} // namespace parlour::challenge_text
