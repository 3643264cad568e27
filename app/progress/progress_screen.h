// SPDX-License-Identifier: MIT
#pragma once

#include "app/progress/scribe.h"
#include "views/shell/screen.h"

namespace parlour {
class GameUi;
}

namespace parlour::progress {

class GamesLayer;

enum class Section : std::uint8_t { Results, History, Players, Medals };

/// Where the player is in the list of past games.
struct ListPlace {
    Filter filter = {};
    QString search = {}; ///< as it was typed
    int first = 0;       ///< games above the first row
    int row = 0;         ///< with the focus
};

/// How the player is doing: a tab for each game, with its sections, and one for the medals. Each
/// section is a SectionLayer.
class ProgressScreen : public Screen
{
    Q_OBJECT

public:
    /// All that is needed to come back to it as it was left.
    struct Place {
        Scope scope;
        Section section = Section::Results;
        ListPlace list = {};
    };
    /// What the history says of the scope.
    struct Findings {
        Statistics statistics;
        QList<PastGame> latest; ///< of those that count, the newest first
        QList<Scope> played;    ///< the game's categories that have any
        EarnedMedals medals;
    };

    ProgressScreen(Storage& storage, Scribe& scribe, Clock& clock, const Place& place);

    Place place() const;
    const GameUi& ui() const;
    Storage& storage() const { return m_storage; }
    const Scope& scope() const { return m_scope; }
    Section section() const { return m_section; }
    /// Null until the history has answered.
    const Findings* findings() const { return m_findings ? &*m_findings : nullptr; }
    /// The room under the tabs and the choices. `area` lies between the bars.
    QRect sectionArea(const QRect& area) const;

    void setScope(const Scope& scope);
    /// Asks the history again, and shows what it has until the answer comes.
    void reload();
    void showFailure();
    void retire() override;

signals:
    void backRequested();
    void replayRequested(const QString& id, QDate ended);

private:
    void composeBackground(Stage& stage, const QRect& area) override;
    void composeTitleBar(Stage& stage, const QRect& bar) override;
    Commands commands() override;
    void wheelEvent(QGraphicsSceneWheelEvent* event) override;
    void composeTabs(Stage& stage, const QRect& row);
    void composeChoices(Stage& stage, QRect row);

    Command backCommand();
    QString wayTitle() const;
    QList<Scope> ways() const;
    bool hasOtherWays() const { return !ways().isEmpty() && ways() != QList{m_scope}; }
    bool hasPlayers() const;
    void showSection(Section section);
    void showGame(const QString& game);
    void turnWay(int by);
    void fetch();
    void askToReset();

    Storage& m_storage;
    Scribe& m_scribe;
    Scope m_scope;
    Section m_section;
    QHash<QString, QString> m_categories; ///< by game, the one that was shown last
    QList<Scope> m_played;
    std::optional<Findings> m_findings;
    bool m_isUnreadable = false;
    GamesLayer* m_games = nullptr;
};

} // namespace parlour::progress
