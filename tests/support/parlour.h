// SPDX-License-Identifier: MIT
#pragma once

#include "app/window/main_window.h"
#include "tests/support/manual_clock.h"
#include "views/shell/screen_view.h"

#include <QTemporaryDir>

class QLineEdit;

namespace parlour::test {

/// The real window on a manual clock, played through real key and mouse events.
class Parlour
{
public:
    /// Stores everything under `home`, or in a scratch folder of its own.
    explicit Parlour(const LaunchOptions& options = {}, const QString& home = {});

    static Folders foldersIn(const QString& home) { return {home + "/data", home + "/config"}; }
    /// Waits for the disk, and for the screens to hear from it.
    void settle();

    /// Lets as much time pass as a player needs to notice a result.
    void readResult();

    void start(const QString& game, int deal, const QJsonObject& details = {});
    template <class Typed = Game>
    Typed& game() const
    {
        return *qobject_cast<Typed*>(gameOnScreen());
    }
    /// These two are null unless a game is on the screen. A test may move for any seat.
    GameScreen* gameScreen() const { return qobject_cast<GameScreen*>(window.view().presented()); }
    Game* gameOnScreen() const
    {
        return gameScreen() ? const_cast<Game*>(&session().game()) : nullptr;
    }
    Session& session() const { return gameScreen()->session(); }

    const Stage& stage() const { return window.view().presented()->stage(); }
    bool offers(const QString& target) const { return stage().targets().find(target) != nullptr; }
    /// The middle of a target, in art pixels.
    QPoint placeOf(const QString& target) const;
    /// Whether the table's words include `text`.
    bool shows(const QString& text) const;
    /// Every name and detail that a screen reader could read now.
    QString readable() const;
    /// How many times the table shows this picture, other than as a piece.
    int countOf(const QPixmap& picture) const;
    /// The words and targets that lie partly off the screen, or are cut short.
    QStringList misfits() const;

    void press(Qt::Key key) const;
    void type(const QString& keys) const;
    void pointAt(QPoint point) const;
    void click(QPoint point) const;
    void click(const QString& target) const { click(placeOf(target)); }
    void drag(QPoint from, QPoint to, std::optional<QPoint> via = {}) const;
    /// Triggers the menu item with this text, less its ampersand.
    void choose(const QString& item) const;
    /// Clicks the target with this name.
    void answer(const QString& name) const;
    /// The field that has the keyboard, or null.
    QLineEdit* field() const;
    /// Types into that field, and presses Enter.
    void enter(const QString& text) const;

    QTemporaryDir scratch;
    Storage storage;
    Preferences& preferences = storage.preferences();
    ManualClock clock;
    MainWindow window{storage, clock};
    QList<Cue> cues;
    QStringList spoken;

private:
    QPoint toViewport(QPoint point) const;
};

} // namespace parlour::test
