<document>
  <sentences docid="lpp_25">
    <amr id="lpp_1943.1276" order="1" />
    <amr id="lpp_1943.1277" order="2" />
    <amr id="lpp_1943.1278" order="3" />
    <amr id="lpp_1943.1279" order="4" />
    <amr id="lpp_1943.1280" order="5" />
    <amr id="lpp_1943.1281" order="6" />
    <amr id="lpp_1943.1282" order="7" />
    <amr id="lpp_1943.1283" order="8" />
    <amr id="lpp_1943.1284" order="9" />
    <amr id="lpp_1943.1285" order="10" />
    <amr id="lpp_1943.1286" order="11" />
    <amr id="lpp_1943.1287" order="12" />
    <amr id="lpp_1943.1288" order="13" />
    <amr id="lpp_1943.1289" order="14" />
    <amr id="lpp_1943.1290" order="15" />
    <amr id="lpp_1943.1291" order="16" />
    <amr id="lpp_1943.1292" order="17" />
    <amr id="lpp_1943.1293" order="18" />
    <amr id="lpp_1943.1294" order="19" />
    <amr id="lpp_1943.1295" order="20" />
    <amr id="lpp_1943.1296" order="21" />
    <amr id="lpp_1943.1297" order="22" />
    <amr id="lpp_1943.1298" order="23" />
    <amr id="lpp_1943.1299" order="24" />
    <amr id="lpp_1943.1300" order="25" />
    <amr id="lpp_1943.1301" order="26" />
    <amr id="lpp_1943.1302" order="27" />
    <amr id="lpp_1943.1303" order="28" />
    <amr id="lpp_1943.1304" order="29" />
    <amr id="lpp_1943.1305" order="30" />
    <amr id="lpp_1943.1306" order="31" />
    <amr id="lpp_1943.1307" order="32" />
    <amr id="lpp_1943.1308" order="33" />
    <amr id="lpp_1943.1309" order="34" />
    <amr id="lpp_1943.1310" order="35" />
    <amr id="lpp_1943.1311" order="36" />
    <amr id="lpp_1943.1312" order="37" />
    <amr id="lpp_1943.1313" order="38" />
    <amr id="lpp_1943.1314" order="39" />
    <amr id="lpp_1943.1315" order="40" />
    <amr id="lpp_1943.1316" order="41" />
    <amr id="lpp_1943.1317" order="42" />
    <amr id="lpp_1943.1318" order="43" />
    <amr id="lpp_1943.1319" order="44" />
    <amr id="lpp_1943.1320" order="45" />
    <amr id="lpp_1943.1321" order="46" />
    <amr id="lpp_1943.1322" order="47" />
    <amr id="lpp_1943.1323" order="48" />
    <amr id="lpp_1943.1324" order="49" />
    <amr id="lpp_1943.1325" order="50" />
    <amr id="lpp_1943.1326" order="51" />
    <amr id="lpp_1943.1327" order="52" />
    <amr id="lpp_1943.1328" order="53" />
    <amr id="lpp_1943.1329" order="54" />
    <amr id="lpp_1943.1330" order="55" />
    <amr id="lpp_1943.1331" order="56" />
    <amr id="lpp_1943.1332" order="57" />
    <amr id="lpp_1943.1333" order="58" />
    <amr id="lpp_1943.1334" order="59" />
    <amr id="lpp_1943.1335" order="60" />
    <amr id="lpp_1943.1336" order="61" />
    <amr id="lpp_1943.1337" order="62" />
    <amr id="lpp_1943.1338" order="63" />
    <amr id="lpp_1943.1339" order="64" />
    <amr id="lpp_1943.1340" order="65" />
    <amr id="lpp_1943.1341" order="66" />
    <amr id="lpp_1943.1342" order="67" />
    <amr id="lpp_1943.1343" order="68" />
    <amr id="lpp_1943.1344" order="69" />
    <amr id="lpp_1943.1345" order="70" />
    <amr id="lpp_1943.1346" order="71" />
    <amr id="lpp_1943.1347" order="72" />
    <amr id="lpp_1943.1348" order="73" />
    <amr id="lpp_1943.1349" order="74" />
    <amr id="lpp_1943.1350" order="75" />
    <amr id="lpp_1943.1351" order="76" />
    <amr id="lpp_1943.1352" order="77" />
    <amr id="lpp_1943.1353" order="78" />
    <amr id="lpp_1943.1354" order="79" />
    <amr id="lpp_1943.1355" order="80" />
    <amr id="lpp_1943.1356" order="81" />
    <amr id="lpp_1943.1357" order="82" />
    <amr id="lpp_1943.1358" order="83" />
    <amr id="lpp_1943.1359" order="84" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="lpp_1943.1277" variable="p" concept="prince" />
        <mention id="lpp_1943.1279" variable="h" concept="he" />
        <mention id="lpp_1943.1285" variable="p" concept="prince" />
        <mention id="lpp_1943.1287" variable="h" concept="he" />
        <mention id="lpp_1943.1289" variable="p" concept="prince" />
        <mention id="lpp_1943.1291" variable="h" concept="he" />
        <mention id="lpp_1943.1292" variable="y" concept="you" />
        <mention id="lpp_1943.1294" variable="y" concept="you" />
        <mention id="lpp_1943.1297" variable="p" concept="prince" />
        <mention id="lpp_1943.1297" variable="i" concept="i" />
        <mention id="lpp_1943.1298" variable="i2" concept="i" />
        <mention id="lpp_1943.1299" variable="h" concept="he" />
        <mention id="lpp_1943.1300" variable="h" concept="he" />
        <mention id="lpp_1943.1301" variable="h" concept="he" />
        <mention id="lpp_1943.1307" variable="p" concept="prince" />
        <mention id="lpp_1943.1313" variable="p" concept="prince" />
        <mention id="lpp_1943.1320" variable="p" concept="prince" />
        <mention id="lpp_1943.1322" variable="i" concept="i" />
        <mention id="lpp_1943.1323" variable="i" concept="i" />
        <mention id="lpp_1943.1325" variable="p" concept="prince" />
        <mention id="lpp_1943.1329" variable="h" concept="he" />
        <mention id="lpp_1943.1330" variable="p" concept="prince" />
        <mention id="lpp_1943.1333" variable="h" concept="he" />
        <mention id="lpp_1943.1335" variable="h2" concept="he" />
        <mention id="lpp_1943.1336" variable="y" concept="you" />
        <mention id="lpp_1943.1338" variable="h" concept="he" />
        <mention id="lpp_1943.1339" variable="h" concept="he" />
        <mention id="lpp_1943.1341" variable="h" concept="he" />
        <mention id="lpp_1943.1342" variable="h" concept="he" />
        <mention id="lpp_1943.1344" variable="y" concept="you" />
        <mention id="lpp_1943.1345" variable="y" concept="you" />
        <mention id="lpp_1943.1346" variable="p" concept="prince" />
        <mention id="lpp_1943.1348" variable="p" concept="prince" />
        <mention id="lpp_1943.1349" variable="h" concept="he" />
        <mention id="lpp_1943.1351" variable="h" concept="he" />
        <mention id="lpp_1943.1352" variable="h" concept="he" />
        <mention id="lpp_1943.1355" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="lpp_1943.1277" variable="m" concept="man" />
        <mention id="lpp_1943.1278" variable="t" concept="they" />
        <mention id="lpp_1943.1307" variable="m" concept="man" />
        <mention id="lpp_1943.1308" variable="t" concept="they" />
        <mention id="lpp_1943.1310" variable="t2" concept="they" />
        <implicitrole id="lpp_1943.1310" parentvariable="f" parentconcept="find-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="lpp_1943.1277" variable="t2" concept="thing" />
        <mention id="lpp_1943.1307" variable="t" concept="thing" />
        <mention id="lpp_1943.1308" variable="i" concept="it" />
        <mention id="lpp_1943.1310" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="lpp_1943.1278" variable="a" concept="and" />
        <mention id="lpp_1943.1279" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="lpp_1943.1280" variable="w" concept="well" />
        <mention id="lpp_1943.1282" variable="w" concept="well" />
        <mention id="lpp_1943.1290" variable="w3" concept="well" />
        <mention id="lpp_1943.1295" variable="w" concept="well" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="lpp_1943.1280" variable="w2" concept="we" />
        <mention id="lpp_1943.1290" variable="w2" concept="we" />
        <implicitrole id="lpp_1943.1304" parentvariable="w2" parentconcept="walk-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="lpp_1943.1280" variable="w3" concept="well" />
        <mention id="lpp_1943.1281" variable="w" concept="well" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="lpp_1943.1280" variable="d" concept="desert" />
        <mention id="lpp_1943.1281" variable="d2" concept="desert" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="lpp_1943.1283" variable="i" concept="i" />
        <mention id="lpp_1943.1285" variable="i" concept="i" />
        <mention id="lpp_1943.1289" variable="y" concept="you" />
        <mention id="lpp_1943.1291" variable="i" concept="i" />
        <mention id="lpp_1943.1292" variable="i" concept="i" />
        <mention id="lpp_1943.1293" variable="i" concept="i" />
        <mention id="lpp_1943.1295" variable="i" concept="i" />
        <mention id="lpp_1943.1296" variable="i" concept="i" />
        <mention id="lpp_1943.1298" variable="y" concept="you" />
        <mention id="lpp_1943.1299" variable="i" concept="i" />
        <mention id="lpp_1943.1300" variable="i" concept="i" />
        <mention id="lpp_1943.1304" variable="i" concept="i" />
        <mention id="lpp_1943.1306" variable="i" concept="i" />
        <mention id="lpp_1943.1307" variable="y" concept="you" />
        <mention id="lpp_1943.1309" variable="i" concept="i" />
        <mention id="lpp_1943.1312" variable="i" concept="i" />
        <mention id="lpp_1943.1315" variable="i" concept="i" />
        <mention id="lpp_1943.1316" variable="i" concept="i" />
        <mention id="lpp_1943.1318" variable="i" concept="i" />
        <mention id="lpp_1943.1319" variable="i" concept="i" />
        <mention id="lpp_1943.1320" variable="y" concept="you" />
        <mention id="lpp_1943.1320" variable="i" concept="i" />
        <mention id="lpp_1943.1321" variable="i" concept="i" />
        <mention id="lpp_1943.1324" variable="i" concept="i" />
        <implicitrole id="lpp_1943.1324" parentvariable="d3" parentconcept="draft-01" argument="ARG0" />
        <implicitrole id="lpp_1943.1324" parentvariable="d4" parentconcept="draw-01" argument="ARG0" />
        <mention id="lpp_1943.1325" variable="y" concept="you" />
        <mention id="lpp_1943.1327" variable="i" concept="i" />
        <mention id="lpp_1943.1328" variable="y" concept="you" />
        <implicitrole id="lpp_1943.1330" parentvariable="f" parentconcept="fair-01" argument="ARG2" />
        <mention id="lpp_1943.1331" variable="i" concept="i" />
        <mention id="lpp_1943.1332" variable="i" concept="i" />
        <mention id="lpp_1943.1334" variable="i" concept="i" />
        <mention id="lpp_1943.1335" variable="i" concept="i" />
        <mention id="lpp_1943.1336" variable="i" concept="i" />
        <mention id="lpp_1943.1337" variable="i" concept="i" />
        <mention id="lpp_1943.1338" variable="i" concept="i" />
        <mention id="lpp_1943.1339" variable="i" concept="i" />
        <mention id="lpp_1943.1343" variable="i" concept="i" />
        <mention id="lpp_1943.1344" variable="i" concept="i" />
        <mention id="lpp_1943.1347" variable="i" concept="i" />
        <mention id="lpp_1943.1351" variable="i" concept="i" />
        <mention id="lpp_1943.1352" variable="i2" concept="i" />
        <mention id="lpp_1943.1353" variable="y" concept="you" />
        <mention id="lpp_1943.1354" variable="y" concept="you" />
        <mention id="lpp_1943.1355" variable="y" concept="you" />
        <mention id="lpp_1943.1356" variable="y" concept="you" />
        <mention id="lpp_1943.1357" variable="i" concept="i" />
        <mention id="lpp_1943.1358" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="lpp_1943.1283" variable="h" concept="here" />
        <mention id="lpp_1943.1341" variable="h2" concept="here" />
        <mention id="lpp_1943.1355" variable="h" concept="here" />
        <implicitrole id="lpp_1943.1356" parentvariable="c" parentconcept="come-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="lpp_1943.1284" variable="s" concept="strange" />
        <implicitrole id="lpp_1943.1285" parentvariable="s" parentconcept="say-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="lpp_1943.1284" variable="i" concept="it" />
        <mention id="lpp_1943.1286" variable="r" concept="ready-02" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="lpp_1943.1286" variable="p2" concept="pulley" />
        <mention id="lpp_1943.1287" variable="p" concept="pulley" />
        <mention id="lpp_1943.1288" variable="p" concept="pulley" />
        <mention id="lpp_1943.1296" variable="p" concept="pulley" />
        <mention id="lpp_1943.1304" variable="p" concept="pulley" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="lpp_1943.1286" variable="b" concept="bucket" />
        <mention id="lpp_1943.1294" variable="i2" concept="it" />
        <mention id="lpp_1943.1295" variable="b" concept="bucket" />
        <mention id="lpp_1943.1300" variable="b" concept="bucket" />
        <implicitrole id="lpp_1943.1301" parentvariable="d" parentconcept="drink-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="lpp_1943.1286" variable="r2" concept="rope" />
        <mention id="lpp_1943.1287" variable="r" concept="rope" />
        <mention id="lpp_1943.1291" variable="r" concept="rope" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="lpp_1943.1288" variable="m" concept="moan-01" />
        <implicitrole id="lpp_1943.1289" parentvariable="h" parentconcept="hear-01" argument="ARG1" />
        <mention id="lpp_1943.1290" variable="s" concept="sing-01" />
        <mention id="lpp_1943.1296" variable="s" concept="sing-01" />
        <mention id="lpp_1943.1304" variable="s3" concept="sing-01" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="lpp_1943.1292" variable="l" concept="leave-02" />
        <implicitrole id="lpp_1943.1293" parentvariable="s" parentconcept="say-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="lpp_1943.1296" variable="w" concept="water" />
        <mention id="lpp_1943.1297" variable="w" concept="water" />
        <mention id="lpp_1943.1298" variable="i" concept="it" />
        <mention id="lpp_1943.1302" variable="i2" concept="it" />
        <mention id="lpp_1943.1303" variable="w" concept="water" />
        <mention id="lpp_1943.1304" variable="i3" concept="it" />
        <mention id="lpp_1943.1305" variable="i" concept="it" />
        <mention id="lpp_1943.1315" variable="w" concept="water" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="lpp_1943.1298" variable="d" concept="drink-01" />
        <mention id="lpp_1943.1301" variable="d" concept="drink-01" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="lpp_1943.1302" variable="s" concept="sweet-04" />
        <mention id="lpp_1943.1304" variable="s" concept="sweet-05" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="lpp_1943.1307" variable="f" concept="find-01" />
        <mention id="lpp_1943.1308" variable="f" concept="find-01" />
        <implicitrole id="lpp_1943.1309" parentvariable="r" parentconcept="reply-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="lpp_1943.1307" variable="s" concept="say-01" />
        <implicitrole id="lpp_1943.1309" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="lpp_1943.1310" variable="p2" concept="possible-01" />
        <mention id="lpp_1943.1311" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="lpp_1943.1311" variable="t" concept="true-01" />
        <implicitrole id="lpp_1943.1312" parentvariable="s" parentconcept="say-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="lpp_1943.1317" variable="c" concept="color" />
        <mention id="lpp_1943.1318" variable="c" concept="color" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="lpp_1943.1320" variable="t" concept="thing" />
        <mention id="lpp_1943.1321" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="lpp_1943.1320" variable="p2" concept="promise-01" />
        <mention id="lpp_1943.1321" variable="p2" concept="promise-01" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="lpp_1943.1322" variable="t" concept="thing" />
        <mention id="lpp_1943.1334" variable="m" concept="muzzle" />
        <mention id="lpp_1943.1335" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="lpp_1943.1324" variable="p2" concept="picture" />
        <mention id="lpp_1943.1325" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="lpp_1943.1325" variable="b" concept="baobab" />
        <mention id="lpp_1943.1327" variable="b" concept="baobab" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="lpp_1943.1330" variable="f" concept="fair-01" />
        <implicitrole id="lpp_1943.1331" parentvariable="s" parentconcept="say-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="lpp_1943.1332" variable="k" concept="know-01" />
        <mention id="lpp_1943.1333" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="lpp_1943.1336" variable="p2" concept="plan-01" />
        <implicitrole id="lpp_1943.1337" parentvariable="s" parentconcept="say-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="lpp_1943.1338" variable="a" concept="answer-01" />
        <implicitrole id="lpp_1943.1339" parentvariable="i2" parentconcept="instead-of-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="lpp_1943.1339" variable="d" concept="descend-01" />
        <mention id="lpp_1943.1340" variable="i" concept="it" />
        <mention id="lpp_1943.1341" variable="c" concept="come-01" />
        <mention id="lpp_1943.1345" variable="l" concept="land-01" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="lpp_1943.1340" variable="a" concept="anniversary" />
        <mention id="lpp_1943.1347" variable="a3" concept="anniversary" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="lpp_1943.1345" variable="g" concept="go-02" />
        <mention id="lpp_1943.1347" variable="i2" concept="it" />
      </identchain>
    </identity>
  </relations>
</document>
