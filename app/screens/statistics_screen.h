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
    StatisticsScreen(const Services& services, Storage& storage, Scope scope);

    const Scope& scope() const { return m_scope; }
    const GameUi& kind() const;

signals:
    void homeRequested();
    void closeRequested();
    void replayRequested(const QString& id);

private:
    struct Findings {
        Statistics statistics;
        QList<PastGame> recent;
    };

    void compose(Stage& stage) override;
    bool pressKey(const KeyStroke& stroke) override;
    void wheelEvent(QGraphicsSceneWheelEvent* event) override;
    void composeScope(Stage& stage, QRect row);
    void composeList(Stage& stage, const QRect& area);
    void composeQuestion(Stage& stage, const QRect& area);
    chrome::Commands commands();
    QString scopeTitle() const;
    bool hasMore() const;

    void turnScope(int by);
    void scroll(int rows);
    void fetchFigures();
    void fetchPage();

    Storage& m_storage;
    Scope m_scope;
    QList<Scope> m_played;
    std::optional<Findings> m_findings; ///< none until the history has answered
    QList<PastGame> m_page;
    int m_skip = 0;
    int m_rowsShown = 1;
    bool m_showsStandings = false;
    bool m_asksToReset = false;
};

} // namespace parlour
