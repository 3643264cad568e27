// SPDX-License-Identifier: MIT
#pragma once

#include "app/storage/storage.h"
#include "views/shell/chrome.h"
#include "views/shell/screen.h"

namespace parlour {

class GameUi;

/// Figures, a chart and the list of past games, for one game and rule set at a time.
class StatisticsScreen : public Screen
{
    Q_OBJECT

public:
    /// Where the player is in the list, so that they can come back to it.
    struct Place {
        Scope scope;
        int skip = 0; ///< games above the first row
        int row = 0;  ///< with the focus
    };

    StatisticsScreen(Storage& storage, Clock& clock, const Place& place);

    Place place() const;
    const GameUi& ui() const;

signals:
    void homeRequested();
    void closeRequested();
    void replayRequested(const QString& id, QDate ended);

private:
    struct Findings {
        Statistics statistics;
        QList<PastGame> recent;
        QList<PastGame> page;
    };

    void composeBackground(Stage& stage, const QRect& area) override;
    void composeTitleBar(Stage& stage, const QRect& bar) override;
    Commands commands() override;
    void wheelEvent(QGraphicsSceneWheelEvent* event) override;
    void composeScope(Stage& stage, QRect row);
    void composeList(Stage& stage, const QRect& area);
    void askToReset();
    QString scopeTitle() const;
    bool hasMore() const;

    void turnScope(int by);
    void scroll(int rows);
    void fetchScopes();
    void fetchFigures(int skip = 0, int row = 0);
    void fetchPage();
    void showFailure();

    Storage& m_storage;
    Scope m_scope;
    QList<Scope> m_played;
    std::optional<Findings> m_findings; ///< none until the history has answered
    QList<PastGame> m_page;
    int m_skip = 0;
    int m_openedRow = 0;
    int m_rowsShown = 1;
    bool m_showsStandings = false;
    bool m_isUnreadable = false;
};

} // namespace parlour
