#include <gmock/gmock.h>

#include "platforms/same_output.h"
#include "support/backends.h"

namespace sward::test {
namespace {

TEST(Windows, GivesTheVerySamePixelsOnTheCpu) { expectTheSamePixelsAsThisBuild(windowsSward()); }

TEST(Windows, WritesAndReadsEveryFormat) { expectEveryFormatWorks(windowsSward()); }

TEST(Windows, ImportsOnlyWhatWindowsHas) {
  const Outcome imports = Folder().run("x86_64-w64-mingw32-objdump -p " + shellWord(SWARD_SOURCE_DIR) +
                                       "/build-windows/sward.exe | sed -n 's/.*DLL Name: //p' | tr A-Z a-z");
  EXPECT_THAT(imports.out, testing::MatchesRegex(
                               "((advapi32|bcrypt|d3d11|d3dcompiler_47|dxgi|kernel32|msvcrt|ole32|psapi|shell32|user32)"
                               "\\.dll\n)+"));
}

TEST(Windows, ListsItsDevices) {
  const Outcome listed = Folder().run(windowsSward() + " backends");
  EXPECT_THAT(listed.out, testing::ContainsRegex("d3d11 +0: [^\n]+\nd3d11 +1: WARP, software\n"));
  EXPECT_THAT(listed.out, testing::ContainsRegex("auto +takes d3d11\n"));
}

TEST(Windows, EncodesAnMp4FromDirect3DThatLooksLikeTheCpus) {
  const Folder folder;
  folder.write("a.toml", "technique = 'hybrid'\ntime.frames = 20\nvideo.crf = 1\n");
  const Outcome outcome = folder.run(fmt::format(
      "{0} a.toml {1} --device warp -o gpu.mp4 && {2} a.toml {1} -o cpu.mp4 && "
      "ffmpeg -i cpu.mp4 -i gpu.mp4 -lavfi psnr -f null - 2>&1 | sed -n 's/.*PSNR.* min:\\([^ ]*\\).*/\\1/p'",
      swardCommand("d3d11"), kSmall, swardCommand("cpu")));
  ASSERT_EQ(outcome.exitCode, 0) << outcome.err;
  EXPECT_EQ(probed(folder, "gpu.mp4"), "h264,96,54,20\n");
  EXPECT_GT(std::stod(outcome.out), 40) << "the worst frame's PSNR";
}

TEST(Windows, WritesRawFramesAsBinary) {
  const Folder folder;
  // Text mode would turn each byte 10 of this colour into two.
  folder.write("a.toml",
               "technique = 'terrain'\ntime.frames = 2\noutput.background = '#0a1a0d'\ncamera.elevation = 2\n");
  const std::string arguments = std::string(" render a.toml --backend cpu -o -") + kSmall;
  const std::string expected = folder.run("sward" + arguments).out;
  ASSERT_EQ(expected.size(), 2 * 96 * 54 * 4);
  ASSERT_THAT(expected, testing::HasSubstr("\n\x1a\r"));
  EXPECT_TRUE(folder.run(windowsSward() + arguments + "| cat").out == expected);
}

TEST(Windows, TakesUnicodeInPathsAndGivesItBackInMessages) {
  const Folder folder;
  folder.write("잔디 밭/bäse.toml", "technique = 'billboard'\ntime.frames = 2\nbillboard.count = 50\n");
  folder.write("잔디 밭/풀🌱.toml", "extends = 'bäse.toml'\n");
  const std::string render = windowsSward() + " render --backend cpu" + kSmall;
  const Outcome rendered =
      folder.run(render + "'잔디 밭/풀🌱.toml' -o '결과 é/{name}.mp4' -o '결과 é/그림.png' && " +  //
                 render + "'결과 é/풀🌱.mp4' --set 'billboard.texture=결과 é/그림.png' -o '다시/#.png'");
  ASSERT_EQ(rendered.exitCode, 0) << rendered.err;
  EXPECT_EQ(probed(folder, "결과 é/풀🌱.mp4"), "h264,96,54,2\n");
  EXPECT_EQ(probed(folder, "다시/1.png"), "png,96,54,1\n");

  const Outcome refused = folder.run(render + "'잔디 밭/없다.toml'");
  EXPECT_EQ(refused.exitCode, 2);
  EXPECT_THAT(refused.err, testing::HasSubstr("없다.toml"));
}

TEST(Windows, ReplacesResumesAssemblesAndReports) {
  const Folder folder;
  folder.write("풀.toml", "technique = 'terrain'\ntime.frames = 3\n");
  const Outcome outcome = folder.run(fmt::format(
      "{0} render 풀.toml --backend cpu {1} -o '틀/##.png' --set seed=2 && cp -r 틀 옛 && "
      "{0} render 풀.toml --backend cpu {1} -o '틀/##.png' --resume && {0} assemble '틀/##.png' -o 밭.mp4 && "
      "{0} diff 옛 틀 --report 보고",
      windowsSward(), kSmall));
  EXPECT_EQ(outcome.exitCode, 1) << outcome.err;
  EXPECT_THAT(outcome.out, testing::HasSubstr("3 of 3 files failed"));
  EXPECT_EQ(probed(folder, "밭.mp4"), "h264,96,54,3\n");
  EXPECT_EQ(folder.run("ls -A 틀").out, "00.png\n01.png\n02.png\n");
  EXPECT_THAT(folder.read("보고/index.html"), testing::HasSubstr("02.png"));
}

TEST(Windows, LoadsMicrosoftsCompilerWhereTheTestsPutIt) {
  const Folder folder;
  folder.write("a.toml", "technique = 'terrain'");
  const Outcome outcome =
      folder.run("WINEDEBUG=-all,+loaddll " + swardCommand("d3d11_microsoft") + kSmall + "a.toml -o a.png");
  EXPECT_THAT(outcome.err, testing::ContainsRegex("microsoft.*(d3dcompiler|D3DCOMPILER)_47.dll.*native"));
}

TEST(Windows, ExpandsWildcardsInScenesAndNowhereElse) {
  const Folder folder;
  for (const char* name : {"s/b/풀.toml", "s/a/z.toml", "s/a/.hidden.toml", "s/a/y.toml"})
    folder.write(name, "technique = 'terrain'");
  const Outcome plan = folder.run(
      windowsSward() +
      R"( render 's\*\*.toml' --set 'caption.text=*' -o '{name}.png' --dry-run | grep -o '"scene":"[^"]*' | cut -c10- | xargs)");
  EXPECT_EQ(plan.out, "y z 풀\n") << plan.err;
  EXPECT_THAT(folder.run(windowsSward() + " render 's/*.none'").err, testing::HasSubstr("*.none"));
}

TEST(Windows, WorksOnANetworkShare) {
  const Folder folder;
  folder.write("share/a.toml", "technique = 'billboard'\nbillboard = { count = 50, texture = 'card.png' }");
  // Wine finds \\SERVER\share under this link. Drive Z: would reach the same folder, so nothing may lean on that.
  const Outcome outcome = folder.run(fmt::format(
      R"(set -e; server=test$$; unc=${{SWARD_CACHE:-${{XDG_CACHE_HOME:-$HOME/.cache}}/sward}}/wine-10/prefix/dosdevices/unc
      {0} --version; mkdir -p "$unc"; ln -s "$PWD" "$unc/$server"; trap 'rm "$unc/$server"' EXIT; share='\\'$server'\share'
      convert -size 8x8 xc:red share/card.png
      {0} render "$share\a.toml" --backend cpu {1} -o "$share\new\a.png" -o local.png --report "$share\report"
      {0} diff "$share\old" "$share\new" --update
      {0} render local.png -o again.png; {0} diff "$share\old\a.png" again.png
      {0} check "$share\a.toml" >b.toml; {0} render b.toml --backend cpu {1} -o b.png; {0} diff b.png again.png
      grep -ao 'texture = [^ ]*card.png' share/new/a.png; ls share/report/report-files)",
      windowsSward(), kSmall));
  EXPECT_EQ(outcome.exitCode, 0) << outcome.out << outcome.err;
  EXPECT_THAT(outcome.out, testing::HasSubstr(R"(texture = \"../card.png)"));
}

TEST(Windows, AsksForLongPathsAndWritesThem) {
  const Folder folder;
  EXPECT_EQ(folder
                .run("x86_64-w64-mingw32-objcopy -O binary -j .rsrc " + shellWord(SWARD_SOURCE_DIR) +
                     "/build-windows/sward.exe resources && grep -a 'longPathAware.*>true<' resources")
                .exitCode,
            0);
  const std::string deep = std::string(150, 'a') + '/' + std::string(150, 'b');
  folder.write(deep + "/a.toml", "technique = 'terrain'\ntime.frames = 2");
  const Outcome outcome = folder.run(fmt::format(
      "{0} render {1}/a.toml --backend cpu {2} -o {1}/new/#.png && {0} assemble {1}/new/#.png -o {1}/a.mp4 && "
      "{0} diff {1}/new {1}/new",
      windowsSward(), deep, kSmall));
  EXPECT_EQ(outcome.exitCode, 0) << outcome.err;
}

TEST(Windows, WaitsForAProgramThatHoldsTheOldOutputAndNeverDiscardsARender) {
  const Folder folder;
  folder.write("a.toml", "technique = 'terrain'");
  // cmd holds the file until its input ends, which is when the function given to `holding` returns.
  const std::string start = fmt::format(
      R"(set -e; render=({0} render a.toml --backend cpu {1} -o a.png)
      holding() {{ echo old >a.png; rm -f held; {{ until [[ -e held ]]; do sleep 0.1; done; "$@" >&2; }} |
        {2}/scripts/wine cmd /c '(echo x>held & set /p x=) >>a.png' || true; }}
      )",
      windowsSward(), kSmall, shellWord(SWARD_SOURCE_DIR));
  const Outcome brief = folder.run(
      start +
      "briefly() { \"${render[@]}\" >/dev/null & until compgen -G '.a.png*'; do sleep 0.05; done; sleep 1; grep -q "
      "old a.png && echo waited; }\n"
      "holding briefly; for _ in $(seq 100); do compgen -G '.a.png*' >/dev/null || break; sleep 0.1; done");
  EXPECT_THAT(brief.err, testing::HasSubstr("waited"));
  EXPECT_EQ(probed(folder, "a.png"), "png,96,54,1\n");

  const Outcome lasting = folder.run(start + "holding \"${render[@]}\"");
  EXPECT_THAT(lasting.err, testing::HasSubstr("the new file is at 'a.new-1.png'"));
  EXPECT_EQ(probed(folder, "a.new-1.png"), "png,96,54,1\n");
}

}  // namespace
}  // namespace sward::test
