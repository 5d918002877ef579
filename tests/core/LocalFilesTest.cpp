#include "core/io/LocalFiles.h"

#include "core/base/Limits.h"
#include "core/io/OutputFile.h"
#include "tests/support/Fixtures.h"

#include <QCryptographicHash>
#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include <sqlite3.h>
#include <zstd.h>

using namespace tilescope;
using namespace tilescope::fixtures;

namespace {

struct Entry {
    QByteArray name;
    QByteArray bytes;
    uint16_t method = 0;
    uint32_t statedSize = 0;
};

QByteArray compressed(const Entry& entry)
{
    if (entry.method != 93)
        return entry.method ? gzip(entry.bytes).mid(10).chopped(8) : entry.bytes;
    QByteArray out(entry.bytes.size() + 100, 0);
    return out.left(
        qsizetype(ZSTD_compress(out.data(), size_t(out.size()), entry.bytes.data(), size_t(entry.bytes.size()), 1)));
}

/// Written out here, because libzip writes neither Zstandard nor small ZIP64 directories.
QByteArray zip(const std::vector<Entry>& entries, bool isZip64 = false)
{
    const auto narrow = [&](uint64_t value) { return isZip64 ? UINT32_MAX : uint32_t(value); };
    QByteArray body;
    QByteArray directory;
    for (const Entry& entry : entries) {
        const QByteArray data = compressed(entry);
        const uint64_t size = entry.statedSize ? entry.statedSize : uint64_t(entry.bytes.size());
        const auto stored = uint64_t(data.size());
        const auto offset = uint64_t(body.size());
        const QByteArray extra = isZip64 ? shorts({1, 24}) + pack<uint64_t>({size, stored, offset}) : QByteArray();
        const QByteArray common = shorts({45, 0x800, entry.method, 0, 33}) + gzip(entry.bytes).right(8).left(4) +
                                  words({narrow(stored), narrow(size)}) +
                                  shorts({uint16_t(entry.name.size()), uint16_t(extra.size())});
        body += "PK\3\4" + common + entry.name + extra + data;
        directory +=
            "PK\1\2" + shorts({45}) + common + shorts({0, 0, 0}) + words({0, narrow(offset)}) + entry.name + extra;
    }
    const uint64_t count = entries.size();
    const auto length = uint64_t(directory.size());
    const auto start = uint64_t(body.size());
    if (isZip64) {
        directory += "PK\6\6" + pack<uint64_t>({44}) + shorts({45, 45, 0, 0, 0, 0}) +
                     pack<uint64_t>({count, count, length, start});
        directory += "PK\6\7" + words({0}) + pack<uint64_t>({start + length}) + words({1});
    }
    return body + directory + "PK\5\6" + shorts({0, 0, uint16_t(count), uint16_t(count)}) +
           words({narrow(length), narrow(start)}) + shorts({0});
}

/// With the index of a .3tz file, whose offsets are shifted by some bytes.
QByteArray indexedZip(std::vector<Entry> entries, bool hasZip64Directory, uint64_t shift = 0)
{
    const QByteArray plain = zip(entries);
    std::vector<std::array<uint64_t, 3>> records;
    for (const Entry& entry : entries) {
        const Bytes hash = QCryptographicHash::hash(entry.name, QCryptographicHash::Md5);
        records.push_back(
            {hash.read<uint64_t>(0), hash.read<uint64_t>(8), uint64_t(plain.indexOf(entry.name)) - 30 + shift});
    }
    std::ranges::sort(records);
    const Entry index{"@3dtilesIndex1@", pack(records)};
    entries.push_back(index);
    QByteArray file = zip(entries);
    if (hasZip64Directory) {
        const qsizetype header = file.lastIndexOf(index.name) - 46;
        const uint64_t offset = Bytes(file).read<uint32_t>(size_t(header) + 42);
        file.replace(header + 30, 2, shorts({18})).replace(header + 42, 4, words({UINT32_MAX}));
        file.insert(header + 46 + index.name.size(), shorts({0x5455, 2, 0, 1, 8}) + pack<uint64_t>({offset}));
    }
    return file;
}

} // namespace

class LocalFilesTest : public QObject {
    Q_OBJECT

private slots:
    void urisResolve_data()
    {
        QTest::addColumn<QString>("base");
        QTest::addColumn<QString>("uri");
        QTest::addColumn<QString>("expected");
        const char* web = "https://h.test/a/t.json?key=K%2Fk+&s=1";
        QTest::newRow("inherited query") << web << "../b.glb?s=2#x"
                                         << "https://h.test/b.glb?s=2&key=K%2Fk+";
        QTest::newRow("23 leading slash") << web << "/x"
                                          << "https://h.test/x?key=K%2Fk+&s=1";
        QTest::newRow("23 another host") << web << "//o.test/x"
                                         << "https://o.test/x";
        QTest::newRow("another port") << web << "https://h.test:444/x"
                                      << "https://h.test:444/x";
        QTest::newRow("18 backslashes") << "http://h.test/"
                                        << "a\\b?c=\\"
                                        << "http://h.test/a/b?c=%5C";
        QTest::newRow("20 encoded once") << "http://h.test/"
                                         << "楼 %E6%A5%BC+"
                                         << "http://h.test/%E6%A5%BC%20%E6%A5%BC+";
        QTest::newRow("local file from the web") << web << "file:///set/a"
                                                 << "remote content may not name the local file \"file:///set/a\"";
        QTest::newRow("package from a package") << "http://h.test/a%20b/c/p.3tz/tileset.json?k=1"
                                                << "../q.3tz"
                                                << "http://h.test/a%20b/q.3tz?k=1";
        QTest::newRow("other scheme") << "file:///set/a"
                                      << "qrc:/a"
                                      << "the URI scheme \"qrc\" is not allowed here";
    }
    void urisResolve()
    {
        QFETCH(QString, base);
        QFETCH(QString, uri);
        const auto url = attempt([&] { return resolveUri(QUrl(base), uri); });
        QTEST(url ? url->toString(QUrl::FullyEncoded) : url.failure().message, "expected");
    }

    void namesHideSecrets()
    {
        const QUrl url("https://me:pw@h.test/a/b?key=K&v=2");
        QCOMPARE(displayName(url), "https://h.test/a/b?key=***&v=***");
        QCOMPARE(withoutSecrets(url).toString(), "https://h.test/a/b?v=2");
    }

    void foldersAndOddNames()
    {
        const QUrl root = write("#1 50%/tileset.json", gzip("top"));
        write("#1 50%/Data/T_+0 楼.b3dm", "tile");
        QCOMPARE(read(sourceUrl(m_folder.filePath("#1 50%"))), "top");
        for (const char* uri : {"Data/T_+0 楼.b3dm?id=1", "Data\\T_%2B0%20%E6%A5%BC.b3dm", "data/t_+0 楼.B3DM"})
            QCOMPARE(read(resolveUri(root, uri)), "tile");
        QCOMPARE(read(resolveUri(root, "data:text/plain,a%20#b")), "a #b");
        QCOMPARE(read(resolveUri(root, ".Data/T_+0 楼.b3dm")),
                 "no such file; the URI should begin \"./Data\", not \".Data\"");
        QVERIFY(read(resolveUri(root, "Data")).contains("no tileset.json"));
        QCOMPARE(read(resolveUri(root, QString("a/").repeated(2000))), "no such file");
    }

    void aGzipBombIsRefused()
    {
        // One block of fixed Huffman codes: a zero, and then copies of 258 bytes in 13 bits each.
        QByteArray bomb = QByteArray::fromHex("1f8b0800000000000003");
        uint32_t pending = 0;
        int pendingBits = 0;
        const auto put = [&](uint32_t bits, int count) {
            for (pending |= bits << pendingBits, pendingBits += count; pendingBits >= 8;
                 pendingBits -= 8, pending >>= 8)
                bomb += char(pending);
        };
        put(0b011, 3);
        put(0x0c, 8);
        for (size_t copies = limits::inflatedBytes / 258 + 1; copies > 0; --copies)
            put(0xa3, 13);
        QVERIFY(read(write("bomb.json", bomb + QByteArray(5, '\0') + words({limits::inflatedBytes})))
                    .contains("more than the limit"));
    }

    void kind17GzipAndWrongCaseAreRecorded()
    {
        const auto problemsOf = [&](const QUrl& url) {
            MemoryFiles others;
            const Dataset dataset{.describeTop = sourceAt(url)};
            const std::unique_ptr<Tile> top = Tile::top(dataset);
            return ContentRequest(*top, top->contents[0], 0).decode(m_files.read(url), others)->problems.list();
        };
        QCOMPARE(problemsOf(write("packed.glb", gzip(Gltf().glb()))).at(0).cause, "the file is gzipped on disk");
        const QUrl plain = write("plain.glb", Gltf().glb());
        QVERIFY(problemsOf(plain).empty());
        QCOMPARE(problemsOf(resolveUri(plain, "PLAIN.glb")).at(0).detail, "plain.glb");
    }

    void zipEntriesOfEveryKind()
    {
        const QByteArray large = QByteArray("tile").repeated(100);
        for (const bool isZip64 : {false, true}) {
            const QUrl url = write(QString("%1.3tz").arg(isZip64), zip({{"top/tileset.json", "root"},
                                                                        {"top/deflated", large, 8},
                                                                        {"top/zstd", large, 93},
                                                                        {"top/gz", gzip(large)},
                                                                        {"top\\d\\楼 1", large}},
                                                                       isZip64));
            QCOMPARE(read(url), "root");
            const QUrl root = m_files.read(url).url;
            for (const char* uri : {"deflated", "zstd", "gz?v=1", "d/../d/楼%201"})
                QCOMPARE(read(resolveUri(root, uri)), large);
            QCOMPARE(read(resolveUri(root, "none")), "the package has no such entry");
        }
    }

    void anIndexSparesReadingTheDirectory()
    {
        std::vector<Entry> entries{{"tileset.json", "root"}};
        for (int number = 0; number < 60; ++number)
            entries.push_back({"d/楼" + QByteArray::number(number) + ".glb", QByteArray::number(number).repeated(50),
                               std::array<uint16_t, 3>{0, 8, 93}[size_t(number % 3)]});
        const auto withoutDirectory = [](QByteArray file) { return file.replace(file.indexOf("PK\1\2"), 4, "gone"); };
        int number = 0;
        for (const QByteArray& file :
             {withoutDirectory(indexedZip(entries, false)), withoutDirectory(indexedZip(entries, true)),
              indexedZip(entries, false, 1), indexedZip(entries, false, 1ULL << 63)}) {
            const QUrl root = m_files.read(write(QString("indexed%1.3tz").arg(++number), file)).url;
            for (const Entry& entry : entries)
                QCOMPARE(read(resolveUri(root, entry.name)), entry.bytes);
        }
        QCOMPARE(read(resolveUri(m_files.read(write("sound.3tz", indexedZip(entries, false))).url, "none")),
                 "the package has no such entry");
        QVERIFY(read(write("flipped.3tz", indexedZip(entries, false).replace("root", "Root"))).contains("damaged"));
    }

    void sqlitePackages()
    {
        const QUrl url = sqlite(
            "a.3dtiles",
            "CREATE TABLE media (key TEXT PRIMARY KEY, content BLOB); INSERT INTO media VALUES ('tileset.json', x'" +
                gzip("root").toHex() + "'), ('d/楼', 'tile')");
        QCOMPARE(read(resolveUri(url, "a.3dtiles/d/楼")), "tile");
        QCOMPARE(read(url), "root");
        QCOMPARE(read(resolveUri(url, "a.3dtiles/none")), "the package has no such entry");
        QCOMPARE(Package::open(readWholeFile(url.toLocalFile()))->read("d/楼").toByteArray(), "tile");
        QVERIFY(read(sqlite("b.3dtiles", "CREATE TABLE other (a)")).contains("no such table"));
        QVERIFY(read(sqlite("c.3dtiles", "CREATE VIEW media AS SELECT 'tileset.json' AS key, 1 AS content"))
                    .contains("cannot be read"));
    }

    void packagesNameOtherPackages()
    {
        const QByteArray inner = zip({{"tileset.json", "inner"}, {"a", "tile"}});
        write("beside.3tz", inner);
        const QUrl root = m_files.read(write("outer.3tz", zip({{"tileset.json", "outer"}, {"in.zip", inner}}))).url;
        QCOMPARE(read(resolveUri(root, "beside.3tz/a")), "tile");
        QCOMPARE(read(resolveUri(root, "no/../beside.3TZ")), "inner");
        QCOMPARE(read(resolveUri(root, "in.zip")), "inner");
        QCOMPARE(read(resolveUri(m_files.read(resolveUri(root, "in.zip")).url, "a")), "tile");
    }

    void downloadedPackagesStayOpen()
    {
        const Resource root =
            m_files.unwrap({zip({{"tileset.json", "root"}, {"a", "tile"}}), QUrl("http://h.test/p.3tz?key=K")});
        QCOMPARE(root.bytes.toByteArray(), "root");
        QCOMPARE(read(resolveUri(root.url, "a")), "tile");
        m_files.closePackages();
        QVERIFY(!m_files.canRead(root.url));
    }

    void damageAndSizeAreNamed()
    {
        const QByteArray good = zip({{"tileset.json", "content"}});
        QVERIFY(read(write("cut.zip", good.chopped(30))).contains("zip package cannot be read"));
        QVERIFY(read(write("flipped.zip", QByteArray(good).replace("content", "Content"))).contains("damaged"));
        QVERIFY(read(write("huge.zip", zip({{"tileset.json", "x", 93, 0x7fffffff}})))
                    .contains("over the limit of 1073741824"));
        for (const qsizetype size : {2, 3, 12, 24})
            QCOMPARE(read(write("cut.json", gzip("some text").left(size))), "the gzip data is damaged or cut short");
        const QUrl sparse = write("sparse.glb", {});
        QVERIFY(QFile::resize(sparse.toLocalFile(), qint64(limits::fileBytes) + 1));
        QVERIFY(read(sparse).contains("over the limit"));
    }

private:
    QUrl write(const QString& name, const QByteArray& bytes)
    {
        QDir(m_folder.path()).mkpath(QFileInfo(name).path());
        promise(bool(writeAtomically(m_folder.filePath(name), bytes)), "the file is written");
        return sourceUrl(m_folder.filePath(name));
    }

    QUrl sqlite(const QString& name, const QByteArray& statements)
    {
        sqlite3* database = nullptr;
        sqlite3_open(m_folder.filePath(name).toUtf8(), &database);
        promise(sqlite3_exec(database, statements, nullptr, nullptr, nullptr) == SQLITE_OK, "the database is written");
        sqlite3_close(database);
        return sourceUrl(m_folder.filePath(name));
    }

    /// The file's text, or why there is none.
    QString read(const QUrl& url)
    {
        const auto resource = attempt([&] { return m_files.read(url); });
        return resource ? toQString(resource->bytes.text()) : resource.failure().message;
    }

    QTemporaryDir m_folder;
    LocalFiles m_files;
};

QTEST_GUILESS_MAIN(LocalFilesTest)
#include "LocalFilesTest.moc"
