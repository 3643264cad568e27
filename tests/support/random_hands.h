// SPDX-License-Identifier: MIT
#pragma once

#include "app/screens/game_uis.h"
#include "model/core/random.h"
#include "tests/support/parlour.h"
#include "views/style/shapes.h"

#include <QAccessible>
#include <QLineEdit>
#include <QMenuBar>
#include <QTest>

namespace parlour::test {

/// Does blindly to a window whatever a player's hands can.
class RandomHands
{
public:
    explicit RandomHands(int seed) : m_random(seed) { reopen(); }

    Parlour& parlour() const { return *m_parlour; }
    Random& random() { return m_random; }
    Screen& screen() const { return *m_parlour->window.view().presented(); }

    void pressKey()
    {
        constexpr std::array Named = {
            Qt::Key_Left,   Qt::Key_Right,    Qt::Key_Up,     Qt::Key_Down, Qt::Key_Return,
            Qt::Key_Space,  Qt::Key_Tab,      Qt::Key_Escape, Qt::Key_Home, Qt::Key_End,
            Qt::Key_PageUp, Qt::Key_PageDown, Qt::Key_F1,     Qt::Key_F2};
        const std::array keys = {m_random.pick(Named), digitKey(m_random.below(10)),
                                 Qt::Key(Qt::Key_A + m_random.below(26))};
        const Qt::Key key = m_random.pick(keys);
        QTest::keyPress(&m_parlour->window.view(), key);
        if (m_random.below(8) == 0)
            watch(); // with the key held
        QTest::keyRelease(&m_parlour->window.view(), key);
    }

    void clickTarget() { m_parlour->click(anyTarget()); }
    void clickAnywhere() { m_parlour->click(anywhere()); }
    void rightClick()
    {
        const ScreenView& view = m_parlour->window.view();
        QTest::mouseClick(view.viewport(), Qt::RightButton, {}, view.mapFromScene(anyTarget()));
    }
    void drag()
    {
        const QPoint from = anyTarget();
        m_parlour->drag(from, anywhere());
    }

    void useScreenReader()
    {
        QAccessibleInterface* element =
            QAccessible::queryAccessibleInterface(&m_parlour->window.view());
        while (element->childCount() > 0)
            element = element->child(m_random.below(element->childCount()));
        element->text(QAccessible::Name);
        element->rect();
        QAccessibleActionInterface* actions = element->actionInterface();
        if (actions && !actions->actionNames().isEmpty())
            actions->doAction(m_random.pick(actions->actionNames()));
    }

    void watch() { m_parlour->clock.run(std::chrono::milliseconds(m_random.below(600))); }
    /// Time passes without the cost of its frames.
    void lookAway()
    {
        m_parlour->clock.stall(std::chrono::milliseconds(m_random.below(3000)));
        m_parlour->clock.run({});
    }
    void awaitDisk() { m_parlour->storage.queue().drain(); }

    void switchGame()
    {
        const Mode mode = m_random.below(4) == 0 ? Mode::Demonstration : Mode::Play;
        m_parlour->window.launcher().open(*m_random.pick(catalog::uis()), mode);
    }
    void resize()
    {
        if (m_parlour->window.isFullScreen())
            return;
        const int width = 800 + m_random.below(600);
        m_parlour->window.resize(width, 560 + m_random.below(300));
    }

    void chooseFromMenu()
    {
        const QAction* title = m_random.pick(m_parlour->window.menuBar()->actions());
        if (!title->isVisible())
            return;
        emit title->menu()->aboutToShow();
        QAction* item = m_random.pick(title->menu()->actions());
        if (item->menuRole() == QAction::QuitRole)
            reopen();
        else if (item->isVisible())
            item->trigger();
    }

    void typeInto(QLineEdit& field)
    {
        constexpr std::array Texts = {"617", "ms40000", "<b>Ann", "0", " "};
        constexpr std::array Keys = {Qt::Key_Return, Qt::Key_Return, Qt::Key_Escape, Qt::Key_Up};
        QTest::keyClicks(&field, m_random.pick(Texts));
        QTest::keyClick(&field, m_random.pick(Keys));
    }

    /// Quits, even in the middle of a thought, and starts again from what was saved.
    void reopen()
    {
        m_parlour.reset();
        m_parlour = std::make_unique<Parlour>(LaunchOptions(), m_home.path());
        m_parlour->clock.useThreads();
        m_now = m_now.addDays(m_random.below(3));
        m_parlour->clock.setWallTime(m_now);
        m_parlour->preferences.set(settings::ReducedMotion, m_random.below(2) == 0);
        m_parlour->preferences.set(settings::ShowTips, true);
    }

private:
    QPoint anywhere()
    {
        const QRect area = screen().sceneRect().toRect();
        return {m_random.below(area.width() - 1), m_random.below(area.height() - 1)};
    }

    QPoint anyTarget()
    {
        const std::vector<Target>& targets = m_parlour->stage().targets().all();
        // The table's own come first, and the bars' would end most games at once.
        const int count = int(targets.size());
        const QRect area = targets[std::min(m_random.below(count), m_random.below(count))].area;
        return area.isEmpty() ? anywhere() : middleOf(area);
    }

    Random m_random;
    QTemporaryDir m_home;
    std::unique_ptr<Parlour> m_parlour;
    QDateTime m_now{QDate(2027, 3, 10), QTime(23, 58)}; ///< so that games run past midnight
};

} // namespace parlour::test
