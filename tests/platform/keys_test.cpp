// SPDX-License-Identifier: MIT
#include "app/platform/key_tables.h"
#include "views/input/keyboard.h"

#include <QKeyEvent>
#include <QTest>

using namespace parlour;

namespace {

/// A system, with the codes that its own documents give, in the order of a US keyboard.
struct System {
    KeyTable table;
    QList<quint32> digits;  ///< 1 to 9, then 0
    QList<quint32> letters; ///< Q to P, A to L, Z to M, then the comma
    QList<quint32> keypad;  ///< 0 to 9
    QList<quint32> arrows;  ///< left, up, right, down
    Qt::KeyboardModifiers onKeypad;
    Qt::KeyboardModifiers onArrows;
};

constexpr std::string_view DigitRow = "1234567890";
constexpr std::string_view LetterRows = "QWERTYUIOPASDFGHJKLZXCVBNM,";

System x11()
{
    return {platform::xkbKeys(),
            {10, 11, 12, 13, 14, 15, 16, 17, 18, 19},
            {24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 38, 39, 40, 41,
             42, 43, 44, 45, 46, 52, 53, 54, 55, 56, 57, 58, 59},
            {90, 87, 88, 89, 83, 84, 85, 79, 80, 81},
            {113, 111, 114, 116},
            Qt::KeypadModifier,
            Qt::NoModifier};
}

/// Before Qt 6.6.3.
System wayland()
{
    System system = x11();
    system.onKeypad = Qt::NoModifier;
    return system;
}

/// `extended` is the mark of the keys that the first PC keyboards lacked.
System windows(quint32 extended)
{
    return {platform::windowsKeys(),
            {0x02, 0x03, 0x04, 0x05, 0x06, 0x07, 0x08, 0x09, 0x0A, 0x0B},
            {0x10, 0x11, 0x12, 0x13, 0x14, 0x15, 0x16, 0x17, 0x18, 0x19, 0x1E, 0x1F, 0x20, 0x21,
             0x22, 0x23, 0x24, 0x25, 0x26, 0x2C, 0x2D, 0x2E, 0x2F, 0x30, 0x31, 0x32, 0x33},
            {0x52, 0x4F, 0x50, 0x51, 0x4B, 0x4C, 0x4D, 0x47, 0x48, 0x49},
            {extended | 0x4B, extended | 0x48, extended | 0x4D, extended | 0x50},
            Qt::KeypadModifier,
            Qt::NoModifier};
}

System mac()
{
    return {platform::macKeys(),
            {0x12, 0x13, 0x14, 0x15, 0x17, 0x16, 0x1A, 0x1C, 0x19, 0x1D},
            {0x0C, 0x0D, 0x0E, 0x0F, 0x11, 0x10, 0x20, 0x22, 0x1F, 0x23, 0x00, 0x01, 0x02, 0x03,
             0x05, 0x04, 0x26, 0x28, 0x25, 0x06, 0x07, 0x08, 0x09, 0x0B, 0x2D, 0x2E, 0x2B},
            {0x52, 0x53, 0x54, 0x55, 0x56, 0x57, 0x58, 0x59, 0x5B, 0x5C},
            {0x7B, 0x7E, 0x7C, 0x7D},
            Qt::KeypadModifier,
            Qt::KeypadModifier};
}

} // namespace

/// Every test runs with each system's table and events, whichever system this is.
class KeysTest : public QObject
{
    Q_OBJECT

    System m_system;

    QKeyEvent eventFor(QEvent::Type type, int key, quint32 code,
                       Qt::KeyboardModifiers modifiers = {}) const
    {
        const bool hasScanCodes = m_system.table.code == KeyTable::Code::ScanCode;
        const QString text = key < Qt::Key_Escape ? QString(QChar(key)) : QString();
        // Where there are scan codes, the virtual key is the layout's and tells no place.
        return {type, key, modifiers, hasScanCodes ? code : 0, hasScanCodes ? quint32(key) : code,
                0,    text};
    }

    KeyStroke pressed(int key, quint32 code, Qt::KeyboardModifiers modifiers = {}) const
    {
        return Keyboard().read(eventFor(QEvent::KeyPress, key, code, modifiers));
    }

    quint32 placeOf(char letter) const { return m_system.letters[LetterRows.find(letter)]; }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<System>("system");
        QTest::newRow("X11") << x11();
        QTest::newRow("Wayland") << wayland();
        QTest::newRow("Windows") << windows(0x100);
        QTest::newRow("Windows, later Qt") << windows(0xE000);
        QTest::newRow("macOS") << mac();
    }

    void init()
    {
        QFETCH_GLOBAL(const System, system);
        m_system = system;
        Keyboard::setTable(system.table);
    }

    void theDigitRowNeedsNoShift()
    {
        for (const QString row : {"1234567890", "&É\"'(-È_ÇÀ", "+ĚŠČŘŽÝÁÍÉ"}) {
            for (int index = 0; index < 10; ++index) {
                const KeyStroke stroke = pressed(row[index].unicode(), m_system.digits[index]);
                QCOMPARE(stroke.key, Qt::Key(DigitRow[index]));
                QVERIFY(!stroke.isKeypad);
            }
        }
    }

    void aDigitInAnotherPlaceIsStillThatDigit()
    {
        QCOMPARE(pressed(Qt::Key_7, m_system.digits[1]).key, Qt::Key_7); // Programmer Dvorak
    }

    void latinKeysMeanWhatTheySayAndKnowTheirPlace()
    {
        // US, French, Dvorak and Turkish F.
        for (const QString layout :
             {"QWERTYUIOPASDFGHJKLZXCVBNM,", "AZERTYUIOPQSDFGHJKLWXCVBN,;",
              "',.PYFGCRLAOEUIDHTN;QJKXBMW", "FGĞIODRNHPUİEAÜTKMLJÖVCÇZSB"}) {
            for (int index = 0; index < layout.size(); ++index) {
                const KeyStroke stroke = pressed(layout[index].unicode(), m_system.letters[index]);
                QCOMPARE(stroke.key, Qt::Key(layout[index].unicode()));
                QCOMPARE(stroke.place, Qt::Key(LetterRows[index]));
            }
        }
    }

    void keysOfAnotherScriptGoByTheirPlace()
    {
        const QString russian = "ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬБ";
        for (int index = 0; index < russian.size(); ++index) {
            QCOMPARE(pressed(russian[index].unicode(), m_system.letters[index]).key,
                     Qt::Key(LetterRows[index]));
        }
    }

    void theKeypadGivesDigitsWithOrWithoutNumLock()
    {
        const QList unlocked = {Qt::Key_Insert, Qt::Key_End,   Qt::Key_Down,  Qt::Key_PageDown,
                                Qt::Key_Left,   Qt::Key_Clear, Qt::Key_Right, Qt::Key_Home,
                                Qt::Key_Up,     Qt::Key_PageUp};
        for (int digit = 0; digit < 10; ++digit) {
            for (const Qt::Key key : {digitKey(digit), unlocked[digit]}) {
                const KeyStroke stroke = pressed(key, m_system.keypad[digit], m_system.onKeypad);
                QCOMPARE(stroke.key, digitKey(digit));
                QVERIFY(stroke.isKeypad);
            }
        }
    }

    void arrowsAreArrows()
    {
        const QList arrows = {Qt::Key_Left, Qt::Key_Up, Qt::Key_Right, Qt::Key_Down};
        for (int index = 0; index < arrows.size(); ++index) {
            const KeyStroke stroke =
                pressed(arrows[index], m_system.arrows[index], m_system.onArrows);
            QCOMPARE(stroke.key, arrows[index]);
            QCOMPARE(stroke.place, arrows[index]);
            QVERIFY(!stroke.isKeypad);
        }
    }

    void noOtherCodeHasAPlace()
    {
        const QList<quint32> known = m_system.digits + m_system.letters + m_system.keypad;
        for (quint32 code = 0; code < 0x200; ++code) {
            if (!known.contains(code))
                QCOMPARE(pressed(Qt::Key_Period, code).place, Qt::Key_Period);
        }
    }

    void bothEntersAreOne() { QCOMPARE(pressed(Qt::Key_Enter, 0x200).key, Qt::Key_Return); }

    void aGamepadsKeyHasNoPlace()
    {
        const KeyStroke stroke = Keyboard().read({QEvent::KeyPress, Qt::Key_Right, Qt::NoModifier});
        QCOMPARE(stroke.place, Qt::Key_Right);
    }

    void aKeyIsKnownAgainWhenItIsReleasedUnderAnotherName()
    {
        const QKeyEvent release = eventFor(QEvent::KeyRelease, u'Ф', placeOf('A'));
        QCOMPARE(Keyboard().read(release).identity, pressed(Qt::Key_A, placeOf('A')).identity);
        QVERIFY(Keyboard().read(release).identity != pressed(Qt::Key_A, placeOf('Q')).identity);
    }

    void aRepeatIsToldByItsTimestamp()
    {
        Keyboard keyboard;
        const auto read = [&](QEvent::Type type, char letter, quint64 time) {
            QKeyEvent event = eventFor(type, letter, placeOf(letter));
            event.setTimestamp(time);
            return keyboard.read(event);
        };
        read(QEvent::KeyRelease, 'A', 500);
        QVERIFY(read(QEvent::KeyPress, 'A', 500).isRepeat);
        QVERIFY(!read(QEvent::KeyPress, 'S', 500).isRepeat);
        QVERIFY(!read(QEvent::KeyPress, 'A', 540).isRepeat);

        read(QEvent::KeyRelease, 'A', 0); // as under a screen reader
        QVERIFY(!read(QEvent::KeyPress, 'A', 0).isRepeat);
    }
};

QTEST_GUILESS_MAIN(KeysTest)
#include "keys_test.moc"
