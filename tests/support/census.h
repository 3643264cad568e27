// SPDX-License-Identifier: MIT
#pragma once

#include "app/catalog/catalog.h"
#include "model/core/occasion/daily.h"
#include "views/table/game_screen.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace parlour::test {

/// Counts how often each thing that a player can get to has been on the screen. What there is to
/// get to comes from the sources and the catalog, so a new page or rule set is expected at once.
class Census
{
public:
    explicit Census(const QString& sources)
    {
        for (const QString& name : screensAndLayersIn(sources))
            m_counts[name] = 0;
        for (const GameKind* kind : catalog::games()) {
            QStringList sights = kind->info().ruleSets;
            sights << "play"
                   << "end"
                   << "demonstration"
                   << "replay"
                   << "challenge";
            if (kind->analyst())
                sights << "review"
                       << "retry";
            if (daily::isOfferedBy(*kind))
                sights << "daily";
            for (const QString& sight : sights)
                m_counts[kind->id() + u' ' + sight] = 0;
        }
    }

    void lookAt(const Screen& screen)
    {
        QSet<QString> sights = classesOf(screen, QGraphicsScene::staticMetaObject);
        for (const Layer* layer : screen.layers().drawn())
            sights += classesOf(*layer, QObject::staticMetaObject);
        if (const auto* table = qobject_cast<const GameScreen*>(&screen)) {
            for (const QString& sight : sightsOf(table->session()))
                sights << table->session().game().header().game + u' ' + sight;
        }
        for (const QString& sight : sights - m_inView) {
            if (!m_counts.contains(sight))
                qFatal("The census does not know %s", qPrintable(sight));
            ++m_counts[sight];
        }
        m_inView = sights;
    }

    int countOf(const QString& sight) const { return m_counts.value(sight); }
    QStringList missed() const { return m_counts.keys(0); }

    QString report() const
    {
        QStringList lines;
        for (const auto& [sight, count] : m_counts.asKeyValueRange())
            lines << QString("%1 %2").arg(count, 6).arg(sight);
        lines.sort();
        return lines.join(u'\n');
    }

private:
    static QStringList screensAndLayersIn(const QString& sources)
    {
        const QRegularExpression declaration(
            R"(\bclass (\w+)(?: final)?\s*: public (?:\w+::)*(\w+))");
        QMultiHash<QString, QString> subclasses;
        for (const char* folder : {"/app", "/views"}) {
            QDirIterator files(sources + folder, {"*.h", "*.cpp"}, QDir::Files,
                               QDirIterator::Subdirectories);
            while (files.hasNext()) {
                QFile file(files.next());
                if (!file.open(QIODevice::ReadOnly))
                    qFatal("%s cannot be read", qPrintable(file.fileName()));
                for (const auto& match : declaration.globalMatch(QString::fromUtf8(file.readAll())))
                    subclasses.insert(match.captured(2), match.captured(1));
            }
        }
        QStringList names = {"Screen", "Layer"};
        for (qsizetype index = 0; index < names.size(); ++index)
            names += subclasses.values(names[index]);
        return names;
    }

    static QSet<QString> classesOf(const QObject& object, const QMetaObject& qtBase)
    {
        QSet<QString> names;
        for (const auto* meta = object.metaObject(); meta != &qtBase; meta = meta->superClass())
            names << QString(meta->className()).section(u':', -1);
        return names;
    }

    static QStringList sightsOf(const Session& session)
    {
        switch (session.mode()) {
        case Mode::Demonstration:
            return {"demonstration"};
        case Mode::Replay:
            return {"replay"};
        case Mode::Review:
            return {session.isWatching() ? "review" : "retry"};
        case Mode::Play:
            break;
        }
        const Game& game = session.game();
        const Occasion occasion = Occasion::of(game.header());
        QStringList sights;
        if (game.position() > 0)
            sights << "play" << game.header().rules;
        if (game.isOver())
            sights << "end";
        if (occasion.day.isValid())
            sights << "daily";
        if (occasion.challenger)
            sights << "challenge";
        return sights;
    }

    QMap<QString, int> m_counts;
    QSet<QString> m_inView;
};

} // namespace parlour::test
