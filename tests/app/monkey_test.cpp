// SPDX-License-Identifier: MIT
#include "app/catalog/catalog.h"
#include "app/screens/game_uis.h"
#include "app/window/notice_bar.h"
#include "model/core/random.h"
#include "tests/support/parlour.h"
#include "views/style/shapes.h"

#include <QDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTest>

using namespace parlour;
using test::Parlour;

namespace {

/// Does at random whatever a player's hands can. The choices are seeded; when a thought ends is
/// not.
class Monkey
{
public:
    explicit Monkey(int seed) : m_random(seed) { reopen(); }

    void act()
    {
        using Deed = void (Monkey::*)();
        constexpr std::array<std::pair<int, Deed>, 9> Deeds = {{{300, &Monkey::pressKey},
                                                                {340, &Monkey::clickTarget},
                                                                {60, &Monkey::clickAnywhere},
                                                                {60, &Monkey::drag},
                                                                {190, &Monkey::wait},
                                                                {35, &Monkey::chooseFromMenu},
                                                                {8, &Monkey::resize},
                                                                {5, &Monkey::switchGame},
                                                                {2, &Monkey::reopen}}};
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            dialog->reject(); // it must not write where it likes
        } else if (m_parlour->field() && m_random.below(2) == 0) {
            typeInto(*m_parlour->field());
        } else {
            int roll = m_random.below(1000);
            const auto* chosen = std::ranges::find_if(
                Deeds, [&](const auto& deed) { return (roll -= deed.first) < 0; });
            (this->*chosen->second)();
        }
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (const Game* game = m_parlour->gameOnScreen(); game && game->position() > 0)
            m_gamesPlayed.insert(game->header().game);
    }

    qsizetype gamesPlayed() const { return m_gamesPlayed.size(); }
    const Parlour& parlour() const { return *m_parlour; }

private:
    template <class List>
    auto oneOf(const List& list)
    {
        return list[m_random.below(int(list.size()))];
    }

    QPoint anywhere()
    {
        const QRect area = m_parlour->window.view().presented()->sceneRect().toRect();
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

    void pressKey()
    {
        constexpr std::array Named = {
            Qt::Key_Left,   Qt::Key_Right,    Qt::Key_Up,     Qt::Key_Down, Qt::Key_Return,
            Qt::Key_Space,  Qt::Key_Tab,      Qt::Key_Escape, Qt::Key_Home, Qt::Key_End,
            Qt::Key_PageUp, Qt::Key_PageDown, Qt::Key_F1,     Qt::Key_F2};
        const std::array keys = {oneOf(Named), digitKey(m_random.below(10)),
                                 Qt::Key(Qt::Key_A + m_random.below(26))};
        const Qt::Key key = oneOf(keys);
        QTest::keyPress(&m_parlour->window.view(), key);
        if (m_random.below(4) == 0)
            wait(); // with the key held
        QTest::keyRelease(&m_parlour->window.view(), key);
    }

    void clickTarget() { m_parlour->click(anyTarget()); }
    void clickAnywhere() { m_parlour->click(anywhere()); }
    void drag()
    {
        const QPoint from = anyTarget();
        m_parlour->drag(from, anywhere());
    }
    void wait() { m_parlour->clock.run(std::chrono::milliseconds(m_random.below(900))); }
    void switchGame() { m_parlour->window.launcher().open(*oneOf(catalog::uis())); }
    void resize()
    {
        if (m_parlour->window.isFullScreen())
            return;
        const int width = 800 + m_random.below(600);
        m_parlour->window.resize(width, 560 + m_random.below(300));
    }

    void chooseFromMenu()
    {
        const QAction* title = oneOf(m_parlour->window.menuBar()->actions());
        if (!title->isVisible())
            return;
        emit title->menu()->aboutToShow();
        QAction* item = oneOf(title->menu()->actions());
        if (item->menuRole() == QAction::QuitRole)
            reopen();
        else if (item->isVisible())
            item->trigger();
    }

    void typeInto(QLineEdit& field)
    {
        constexpr std::array Texts = {"617", "ms40000", "<b>Ann", "0", " "};
        constexpr std::array Keys = {Qt::Key_Return, Qt::Key_Return, Qt::Key_Escape, Qt::Key_Up};
        QTest::keyClicks(&field, oneOf(Texts));
        QTest::keyClick(&field, oneOf(Keys));
    }

    /// Quits, even in the middle of a thought, and starts again from what was saved.
    void reopen()
    {
        m_parlour.reset();
        m_parlour.emplace(LaunchOptions(), m_home.path());
        m_parlour->clock.useThreads();
        m_parlour->preferences.set(settings::ReducedMotion, m_random.below(2) == 0);
        m_parlour->preferences.set(settings::ShowTips, true);
    }

    Random m_random;
    QTemporaryDir m_home;
    std::optional<Parlour> m_parlour;
    QSet<QString> m_gamesPlayed;
};

int settingOr(const char* variable, int fallback)
{
    return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : fallback;
}

} // namespace

class MonkeyTest : public QObject
{
    Q_OBJECT

private slots:
    void nothingThatHandsCanDoBreaksIt()
    {
        // Those let through come from having no display.
        QTest::failOnWarning(
            QRegularExpression("^(?!This plugin does not support|QStandardPaths)"));
        Monkey monkey(settingOr("MONKEY_SEED", 1));
        const int events = settingOr("MONKEY_EVENTS", 2000);
        for (int event = 0; event < events && !QTest::currentTestFailed(); ++event) {
            monkey.act();
            // A notice here would mean that the game could not read back what it saved.
            QCOMPARE(monkey.parlour().window.findChild<NoticeBar*>()->notices(), QStringList());
        }
        QCOMPARE(monkey.gamesPlayed(), catalog::games().size());
    }
};

QTEST_MAIN(MonkeyTest)
#include "monkey_test.moc"
