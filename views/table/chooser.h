// SPDX-License-Identifier: MIT
#pragma once

#include "model/session/session.h"
#include "views/page/form_page.h"

namespace parlour {

class GameUi;

/// Shows all the ways to play one game, as picture cards. Each game has its own.
class Chooser : public FormPage
{
    Q_OBJECT

public:
    const GameUi& ui() const { return m_ui; }

    /// A new game of the kind that is chosen now.
    virtual Record record() const = 0;
    /// The same, but on this deal.
    virtual Record recordOf(DealNumber deal) const;
    virtual Mode mode() const = 0;
    /// Stores the choices for GameKind::newGame().
    virtual void remember(Preferences& preferences) const = 0;

    /// The categories for which it shows the player's best score.
    virtual QStringList scoredCategories() const { return {}; }
    /// They may arrive at any time. A category that has not been played is left out.
    void setBestScores(const QMap<QString, int>& scores);

signals:
    void accepted();
    /// Like accepted(), but the player wants to give the deal's number first.
    void numberRequested();
    void rulesRequested();
    void preferencesRequested();

protected:
    Chooser(Screen& screen, const GameUi& ui);

    const QMap<QString, int>& bestScores() const { return m_bestScores; }
    /// The yellow button. `text` says what it will start.
    Form::Item startButton(const QString& title, const QString& text);
    Form::Item numberButton();
    Commands pageCommands() override;

private:
    Title title() const override;

    const GameUi& m_ui;
    QMap<QString, int> m_bestScores;
};

} // namespace parlour
