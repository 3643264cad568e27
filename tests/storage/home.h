// SPDX-License-Identifier: MIT
#pragma once

#include "app/catalog/catalog.h"
#include "app/window/notice_bar.h"
#include "tests/support/parlour.h"
#include "tests/support/plain_play.h"

#include <QDirIterator>
#include <QTest>

namespace parlour::test {

inline const Scope Golf{"golf", "wrap"};
inline const Scope Dominoes{"dominoes", "classic"};
inline const Scope Jacks{"jacks", "ladder-standard"};

inline QByteArray bytesOf(const QString& path)
{
    return readFile(path, 2 * Record::LargestSize);
}

/// A player's folders, which outlast the windows that a test opens on them.
class Home
{
public:
    QString path() const { return m_folder.path(); }
    Folders folders() const { return Parlour::foldersIn(path()); }
    QString autosave(const QString& game) const
    {
        return folders().data + "/current/" + game + ".parlour";
    }
    QString database() const { return folders().data + "/history.sqlite"; }
    QString settings() const { return folders().config + "/settings.json"; }

    Parlour open(const LaunchOptions& options = {}) const { return Parlour(options, path()); }
    Parlour resume(const QString& game) const { return open({.game = game}); }
    Parlour deal(const QString& game, int number) const
    {
        return open({.game = game, .deal = DealNumber::from(number)});
    }

    History history() const
    {
        return {database(), [](const QString& notice) { QFAIL(qPrintable(notice)); }};
    }
    Statistics statistics(const Scope& scope) const
    {
        return history().statistics(scope, scope.game == Golf.game);
    }
    /// Such as "1 won of 2".
    QString tally(const Scope& scope) const
    {
        const Tally tally = statistics(scope).tally;
        return QString("%1 won of %2").arg(tally.won).arg(tally.played);
    }
    QList<PastGame> games(const Scope& scope) const { return history().games(scope, 0, 1000); }

    /// Every file, with its contents and the time at which it was written.
    QMap<QString, std::pair<QByteArray, QDateTime>> files() const
    {
        QMap<QString, std::pair<QByteArray, QDateTime>> all;
        for (QDirIterator each(path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             each.hasNext();) {
            const QFileInfo file = each.nextFileInfo();
            all[file.filePath()] = {bytesOf(file.filePath()), file.lastModified()};
        }
        return all;
    }

private:
    QTemporaryDir m_folder;
};

/// What the player has been told, once the disk has caught up.
inline QStringList noticesOf(Parlour& parlour)
{
    parlour.settle();
    return parlour.window.findChild<NoticeBar*>()->notices();
}

/// Dominoes for two humans.
inline QJsonObject seatsFor(const QString& first, const QString& second)
{
    return {{"seats", QJsonArray{QJsonObject{{"name", first}, {"player", "human"}},
                                 QJsonObject{{"name", second}, {"player", "human"}}}}};
}

} // namespace parlour::test
