<document>
  <sentences docid="lpp_26">
    <amr id="lpp_1943.1360" order="1" />
    <amr id="lpp_1943.1361" order="2" />
    <amr id="lpp_1943.1362" order="3" />
    <amr id="lpp_1943.1363" order="4" />
    <amr id="lpp_1943.1364" order="5" />
    <amr id="lpp_1943.1365" order="6" />
    <amr id="lpp_1943.1366" order="7" />
    <amr id="lpp_1943.1367" order="8" />
    <amr id="lpp_1943.1368" order="9" />
    <amr id="lpp_1943.1369" order="10" />
    <amr id="lpp_1943.1370" order="11" />
    <amr id="lpp_1943.1371" order="12" />
    <amr id="lpp_1943.1372" order="13" />
    <amr id="lpp_1943.1373" order="14" />
    <amr id="lpp_1943.1374" order="15" />
    <amr id="lpp_1943.1375" order="16" />
    <amr id="lpp_1943.1376" order="17" />
    <amr id="lpp_1943.1377" order="18" />
    <amr id="lpp_1943.1378" order="19" />
    <amr id="lpp_1943.1379" order="20" />
    <amr id="lpp_1943.1380" order="21" />
    <amr id="lpp_1943.1381" order="22" />
    <amr id="lpp_1943.1382" order="23" />
    <amr id="lpp_1943.1383" order="24" />
    <amr id="lpp_1943.1384" order="25" />
    <amr id="lpp_1943.1385" order="26" />
    <amr id="lpp_1943.1386" order="27" />
    <amr id="lpp_1943.1387" order="28" />
    <amr id="lpp_1943.1388" order="29" />
    <amr id="lpp_1943.1389" order="30" />
    <amr id="lpp_1943.1390" order="31" />
    <amr id="lpp_1943.1391" order="32" />
    <amr id="lpp_1943.1392" order="33" />
    <amr id="lpp_1943.1393" order="34" />
    <amr id="lpp_1943.1394" order="35" />
    <amr id="lpp_1943.1395" order="36" />
    <amr id="lpp_1943.1396" order="37" />
    <amr id="lpp_1943.1397" order="38" />
    <amr id="lpp_1943.1398" order="39" />
    <amr id="lpp_1943.1399" order="40" />
    <amr id="lpp_1943.1400" order="41" />
    <amr id="lpp_1943.1401" order="42" />
    <amr id="lpp_1943.1402" order="43" />
    <amr id="lpp_1943.1403" order="44" />
    <amr id="lpp_1943.1404" order="45" />
    <amr id="lpp_1943.1405" order="46" />
    <amr id="lpp_1943.1406" order="47" />
    <amr id="lpp_1943.1407" order="48" />
    <amr id="lpp_1943.1408" order="49" />
    <amr id="lpp_1943.1409" order="50" />
    <amr id="lpp_1943.1410" order="51" />
    <amr id="lpp_1943.1411" order="52" />
    <amr id="lpp_1943.1412" order="53" />
    <amr id="lpp_1943.1413" order="54" />
    <amr id="lpp_1943.1414" order="55" />
    <amr id="lpp_1943.1415" order="56" />
    <amr id="lpp_1943.1416" order="57" />
    <amr id="lpp_1943.1417" order="58" />
    <amr id="lpp_1943.1418" order="59" />
    <amr id="lpp_1943.1419" order="60" />
    <amr id="lpp_1943.1420" order="61" />
    <amr id="lpp_1943.1421" order="62" />
    <amr id="lpp_1943.1422" order="63" />
    <amr id="lpp_1943.1423" order="64" />
    <amr id="lpp_1943.1424" order="65" />
    <amr id="lpp_1943.1425" order="66" />
    <amr id="lpp_1943.1426" order="67" />
    <amr id="lpp_1943.1427" order="68" />
    <amr id="lpp_1943.1428" order="69" />
    <amr id="lpp_1943.1429" order="70" />
    <amr id="lpp_1943.1430" order="71" />
    <amr id="lpp_1943.1431" order="72" />
    <amr id="lpp_1943.1432" order="73" />
    <amr id="lpp_1943.1433" order="74" />
    <amr id="lpp_1943.1434" order="75" />
    <amr id="lpp_1943.1435" order="76" />
    <amr id="lpp_1943.1436" order="77" />
    <amr id="lpp_1943.1437" order="78" />
    <amr id="lpp_1943.1438" order="79" />
    <amr id="lpp_1943.1439" order="80" />
    <amr id="lpp_1943.1440" order="81" />
    <amr id="lpp_1943.1441" order="82" />
    <amr id="lpp_1943.1442" order="83" />
    <amr id="lpp_1943.1443" order="84" />
    <amr id="lpp_1943.1444" order="85" />
    <amr id="lpp_1943.1445" order="86" />
    <amr id="lpp_1943.1446" order="87" />
    <amr id="lpp_1943.1447" order="88" />
    <amr id="lpp_1943.1448" order="89" />
    <amr id="lpp_1943.1449" order="90" />
    <amr id="lpp_1943.1450" order="91" />
    <amr id="lpp_1943.1451" order="92" />
    <amr id="lpp_1943.1452" order="93" />
    <amr id="lpp_1943.1453" order="94" />
    <amr id="lpp_1943.1454" order="95" />
    <amr id="lpp_1943.1455" order="96" />
    <amr id="lpp_1943.1456" order="97" />
    <amr id="lpp_1943.1457" order="98" />
    <amr id="lpp_1943.1458" order="99" />
    <amr id="lpp_1943.1459" order="100" />
    <amr id="lpp_1943.1460" order="101" />
    <amr id="lpp_1943.1461" order="102" />
    <amr id="lpp_1943.1462" order="103" />
    <amr id="lpp_1943.1463" order="104" />
    <amr id="lpp_1943.1464" order="105" />
    <amr id="lpp_1943.1465" order="106" />
    <amr id="lpp_1943.1466" order="107" />
    <amr id="lpp_1943.1467" order="108" />
    <amr id="lpp_1943.1468" order="109" />
    <amr id="lpp_1943.1469" order="110" />
    <amr id="lpp_1943.1470" order="111" />
    <amr id="lpp_1943.1471" order="112" />
    <amr id="lpp_1943.1472" order="113" />
    <amr id="lpp_1943.1473" order="114" />
    <amr id="lpp_1943.1474" order="115" />
    <amr id="lpp_1943.1475" order="116" />
    <amr id="lpp_1943.1476" order="117" />
    <amr id="lpp_1943.1477" order="118" />
    <amr id="lpp_1943.1478" order="119" />
    <amr id="lpp_1943.1479" order="120" />
    <amr id="lpp_1943.1480" order="121" />
    <amr id="lpp_1943.1481" order="122" />
    <amr id="lpp_1943.1482" order="123" />
    <amr id="lpp_1943.1483" order="124" />
    <amr id="lpp_1943.1484" order="125" />
    <amr id="lpp_1943.1485" order="126" />
    <amr id="lpp_1943.1486" order="127" />
    <amr id="lpp_1943.1487" order="128" />
    <amr id="lpp_1943.1488" order="129" />
    <amr id="lpp_1943.1489" order="130" />
    <amr id="lpp_1943.1490" order="131" />
    <amr id="lpp_1943.1491" order="132" />
    <amr id="lpp_1943.1492" order="133" />
    <amr id="lpp_1943.1493" order="134" />
    <amr id="lpp_1943.1494" order="135" />
    <amr id="lpp_1943.1495" order="136" />
    <amr id="lpp_1943.1496" order="137" />
    <amr id="lpp_1943.1497" order="138" />
    <amr id="lpp_1943.1498" order="139" />
    <amr id="lpp_1943.1499" order="140" />
    <amr id="lpp_1943.1500" order="141" />
    <amr id="lpp_1943.1501" order="142" />
    <amr id="lpp_1943.1502" order="143" />
    <amr id="lpp_1943.1503" order="144" />
    <amr id="lpp_1943.1504" order="145" />
    <amr id="lpp_1943.1505" order="146" />
    <amr id="lpp_1943.1506" order="147" />
    <amr id="lpp_1943.1507" order="148" />
    <amr id="lpp_1943.1508" order="149" />
    <amr id="lpp_1943.1509" order="150" />
    <amr id="lpp_1943.1510" order="151" />
    <amr id="lpp_1943.1511" order="152" />
    <amr id="lpp_1943.1512" order="153" />
    <amr id="lpp_1943.1513" order="154" />
    <amr id="lpp_1943.1514" order="155" />
    <amr id="lpp_1943.1515" order="156" />
    <amr id="lpp_1943.1516" order="157" />
    <amr id="lpp_1943.1517" order="158" />
    <amr id="lpp_1943.1518" order="159" />
    <amr id="lpp_1943.1519" order="160" />
    <amr id="lpp_1943.1520" order="161" />
    <amr id="lpp_1943.1521" order="162" />
    <amr id="lpp_1943.1522" order="163" />
    <amr id="lpp_1943.1523" order="164" />
    <amr id="lpp_1943.1524" order="165" />
    <amr id="lpp_1943.1525" order="166" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="lpp_1943.1361" variable="w" concept="wall" />
        <mention id="lpp_1943.1362" variable="w" concept="wall" />
        <mention id="lpp_1943.1367" variable="w2" concept="wall" />
        <mention id="lpp_1943.1373" variable="w" concept="wall" />
        <mention id="lpp_1943.1378" variable="w2" concept="wall" />
        <mention id="lpp_1943.1379" variable="w" concept="wall" />
        <mention id="lpp_1943.1383" variable="w2" concept="wall" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="lpp_1943.1362" variable="i" concept="i" />
        <mention id="lpp_1943.1363" variable="i" concept="i" />
        <mention id="lpp_1943.1367" variable="i" concept="i" />
        <mention id="lpp_1943.1368" variable="i" concept="i" />
        <mention id="lpp_1943.1373" variable="i" concept="i" />
        <mention id="lpp_1943.1376" variable="i" concept="i" />
        <mention id="lpp_1943.1379" variable="i" concept="i" />
        <mention id="lpp_1943.1380" variable="i" concept="i" />
        <mention id="lpp_1943.1381" variable="i" concept="i" />
        <implicitrole id="lpp_1943.1381" parentvariable="r" parentconcept="run-02" argument="ARG0" />
        <mention id="lpp_1943.1382" variable="i" concept="i" />
        <mention id="lpp_1943.1383" variable="i" concept="i" />
        <mention id="lpp_1943.1385" variable="i" concept="i" />
        <mention id="lpp_1943.1387" variable="i" concept="i" />
        <mention id="lpp_1943.1388" variable="i" concept="i" />
        <mention id="lpp_1943.1389" variable="i" concept="i" />
        <mention id="lpp_1943.1390" variable="i" concept="i" />
        <mention id="lpp_1943.1391" variable="i" concept="i" />
        <mention id="lpp_1943.1392" variable="y" concept="you" />
        <mention id="lpp_1943.1393" variable="y" concept="you" />
        <mention id="lpp_1943.1395" variable="i" concept="i" />
        <implicitrole id="lpp_1943.1395" parentvariable="s2" parentconcept="succeed-01" argument="ARG0" />
        <mention id="lpp_1943.1396" variable="i" concept="i" />
        <mention id="lpp_1943.1398" variable="i" concept="i" />
        <mention id="lpp_1943.1399" variable="i" concept="i" />
        <mention id="lpp_1943.1401" variable="y" concept="you" />
        <mention id="lpp_1943.1404" variable="i" concept="i" />
        <mention id="lpp_1943.1405" variable="i" concept="i" />
        <mention id="lpp_1943.1406" variable="i" concept="i" />
        <mention id="lpp_1943.1408" variable="i" concept="i" />
        <mention id="lpp_1943.1412" variable="i" concept="i" />
        <mention id="lpp_1943.1413" variable="i" concept="i" />
        <implicitrole id="lpp_1943.1413" parentvariable="b" parentconcept="bear-01" argument="ARG0" />
        <implicitrole id="lpp_1943.1413" parentvariable="t" parentconcept="think-01" argument="ARG0" />
        <implicitrole id="lpp_1943.1413" parentvariable="h" parentconcept="hear-01" argument="ARG0" />
        <mention id="lpp_1943.1414" variable="i2" concept="i" />
        <mention id="lpp_1943.1416" variable="i" concept="i" />
        <mention id="lpp_1943.1417" variable="i" concept="i" />
        <mention id="lpp_1943.1419" variable="i" concept="i" />
        <mention id="lpp_1943.1420" variable="i" concept="i" />
        <mention id="lpp_1943.1421" variable="i3" concept="i" />
        <mention id="lpp_1943.1422" variable="i" concept="i" />
        <mention id="lpp_1943.1426" variable="i" concept="i" />
        <mention id="lpp_1943.1428" variable="y" concept="you" />
        <mention id="lpp_1943.1429" variable="y" concept="you" />
        <mention id="lpp_1943.1430" variable="i" concept="i" />
        <mention id="lpp_1943.1431" variable="y" concept="you" />
        <mention id="lpp_1943.1432" variable="y2" concept="you" />
        <mention id="lpp_1943.1434" variable="y" concept="you" />
        <mention id="lpp_1943.1435" variable="y" concept="you" />
        <mention id="lpp_1943.1436" variable="y" concept="you" />
        <mention id="lpp_1943.1439" variable="i" concept="i" />
        <implicitrole id="lpp_1943.1440" parentvariable="p" parentconcept="present-01" argument="ARG2" />
        <mention id="lpp_1943.1450" variable="y" concept="you" />
        <mention id="lpp_1943.1454" variable="y" concept="you" />
        <mention id="lpp_1943.1456" variable="y" concept="you" />
        <mention id="lpp_1943.1457" variable="y" concept="you" />
        <mention id="lpp_1943.1458" variable="y" concept="you" />
        <mention id="lpp_1943.1459" variable="y" concept="you" />
        <implicitrole id="lpp_1943.1459" parentvariable="l2" parentconcept="look-01" argument="ARG0" />
        <mention id="lpp_1943.1460" variable="y" concept="you" />
        <mention id="lpp_1943.1460" variable="i" concept="i" />
        <mention id="lpp_1943.1461" variable="y" concept="you" />
        <mention id="lpp_1943.1463" variable="y" concept="you" />
        <mention id="lpp_1943.1465" variable="y" concept="you" />
        <mention id="lpp_1943.1466" variable="i" concept="i" />
        <mention id="lpp_1943.1467" variable="i" concept="i" />
        <mention id="lpp_1943.1471" variable="y" concept="you" />
        <implicitrole id="lpp_1943.1472" parentvariable="t" parentconcept="trouble-05" argument="ARG1" />
        <mention id="lpp_1943.1473" variable="i" concept="i" />
        <mention id="lpp_1943.1475" variable="y" concept="you" />
        <mention id="lpp_1943.1476" variable="y2" concept="you" />
        <mention id="lpp_1943.1478" variable="y" concept="you" />
        <mention id="lpp_1943.1479" variable="i" concept="i" />
        <mention id="lpp_1943.1481" variable="i" concept="i" />
        <mention id="lpp_1943.1482" variable="i" concept="i" />
        <mention id="lpp_1943.1483" variable="i" concept="i" />
        <mention id="lpp_1943.1484" variable="i" concept="i" />
        <mention id="lpp_1943.1485" variable="y" concept="you" />
        <mention id="lpp_1943.1486" variable="i" concept="i" />
        <mention id="lpp_1943.1488" variable="y" concept="you" />
        <mention id="lpp_1943.1489" variable="y" concept="you" />
        <mention id="lpp_1943.1491" variable="i" concept="i" />
        <mention id="lpp_1943.1492" variable="y" concept="you" />
        <mention id="lpp_1943.1495" variable="i" concept="i" />
        <mention id="lpp_1943.1498" variable="i" concept="i" />
        <mention id="lpp_1943.1504" variable="i" concept="i" />
        <mention id="lpp_1943.1506" variable="y" concept="you" />
        <mention id="lpp_1943.1509" variable="y" concept="you" />
        <mention id="lpp_1943.1516" variable="i" concept="i" />
        <mention id="lpp_1943.1520" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="lpp_1943.1362" variable="p2" concept="prince" />
        <mention id="lpp_1943.1363" variable="h2" concept="he" />
        <mention id="lpp_1943.1365" variable="h2" concept="he" />
        <mention id="lpp_1943.1369" variable="p" concept="prince" />
        <mention id="lpp_1943.1370" variable="i" concept="i" />
        <mention id="lpp_1943.1371" variable="i" concept="i" />
        <mention id="lpp_1943.1372" variable="i" concept="i" />
        <mention id="lpp_1943.1374" variable="p" concept="prince" />
        <mention id="lpp_1943.1375" variable="i" concept="i" />
        <mention id="lpp_1943.1377" variable="p" concept="prince" />
        <mention id="lpp_1943.1378" variable="i" concept="i" />
        <mention id="lpp_1943.1380" variable="p" concept="prince" />
        <mention id="lpp_1943.1383" variable="m2" concept="man" />
        <implicitrole id="lpp_1943.1385" parentvariable="d" parentconcept="demand-01" argument="ARG2" />
        <mention id="lpp_1943.1386" variable="y" concept="you" />
        <mention id="lpp_1943.1387" variable="h" concept="he" />
        <mention id="lpp_1943.1388" variable="h" concept="he" />
        <implicitrole id="lpp_1943.1388" parentvariable="d" parentconcept="drink-01" argument="ARG0" />
        <mention id="lpp_1943.1389" variable="h" concept="he" />
        <mention id="lpp_1943.1390" variable="h" concept="he" />
        <mention id="lpp_1943.1391" variable="h2" concept="he" />
        <mention id="lpp_1943.1392" variable="h" concept="he" />
        <mention id="lpp_1943.1392" variable="i" concept="i" />
        <mention id="lpp_1943.1394" variable="y" concept="you" />
        <mention id="lpp_1943.1395" variable="h" concept="he" />
        <mention id="lpp_1943.1396" variable="h" concept="he" />
        <implicitrole id="lpp_1943.1397" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="lpp_1943.1399" variable="h2" concept="he" />
        <mention id="lpp_1943.1400" variable="h" concept="he" />
        <mention id="lpp_1943.1401" variable="i" concept="i" />
        <mention id="lpp_1943.1402" variable="i" concept="i" />
        <mention id="lpp_1943.1403" variable="i" concept="i" />
        <mention id="lpp_1943.1404" variable="h" concept="he" />
        <mention id="lpp_1943.1406" variable="h" concept="he" />
        <mention id="lpp_1943.1407" variable="m2" concept="man" />
        <mention id="lpp_1943.1408" variable="h" concept="he" />
        <mention id="lpp_1943.1409" variable="h" concept="he" />
        <mention id="lpp_1943.1410" variable="h" concept="he" />
        <mention id="lpp_1943.1411" variable="i" concept="i" />
        <implicitrole id="lpp_1943.1413" parentvariable="l" parentconcept="laugh-01" argument="ARG0" />
        <mention id="lpp_1943.1415" variable="m" concept="man" />
        <mention id="lpp_1943.1416" variable="y" concept="you" />
        <mention id="lpp_1943.1417" variable="h" concept="he" />
        <implicitrole id="lpp_1943.1417" parentvariable="c2" parentconcept="come-01" argument="ARG1" />
        <mention id="lpp_1943.1418" variable="m" concept="man" />
        <mention id="lpp_1943.1419" variable="y" concept="you" />
        <mention id="lpp_1943.1420" variable="h" concept="he" />
        <mention id="lpp_1943.1421" variable="h" concept="he" />
        <mention id="lpp_1943.1428" variable="i" concept="i" />
        <mention id="lpp_1943.1432" variable="i" concept="i" />
        <mention id="lpp_1943.1434" variable="i" concept="i" />
        <mention id="lpp_1943.1436" variable="i" concept="i" />
        <mention id="lpp_1943.1437" variable="h" concept="he" />
        <mention id="lpp_1943.1438" variable="p2" concept="prince" />
        <implicitrole id="lpp_1943.1439" parentvariable="l2" parentconcept="laugh-01" argument="ARG0" />
        <mention id="lpp_1943.1440" variable="i" concept="i" />
        <mention id="lpp_1943.1443" variable="y" concept="you" />
        <mention id="lpp_1943.1444" variable="h" concept="he" />
        <mention id="lpp_1943.1448" variable="i" concept="i" />
        <mention id="lpp_1943.1451" variable="y" concept="you" />
        <mention id="lpp_1943.1452" variable="i" concept="i" />
        <mention id="lpp_1943.1453" variable="i" concept="i" />
        <mention id="lpp_1943.1455" variable="h" concept="he" />
        <mention id="lpp_1943.1456" variable="i" concept="i" />
        <mention id="lpp_1943.1457" variable="i" concept="i" />
        <mention id="lpp_1943.1458" variable="i" concept="i" />
        <mention id="lpp_1943.1461" variable="i" concept="i" />
        <mention id="lpp_1943.1462" variable="h" concept="he" />
        <mention id="lpp_1943.1463" variable="i" concept="i" />
        <mention id="lpp_1943.1464" variable="h" concept="he" />
        <mention id="lpp_1943.1465" variable="p" concept="prince" />
        <mention id="lpp_1943.1466" variable="y" concept="you" />
        <mention id="lpp_1943.1468" variable="i" concept="i" />
        <implicitrole id="lpp_1943.1468" parentvariable="s2" parentconcept="suffer-01" argument="ARG0" />
        <mention id="lpp_1943.1469" variable="i" concept="i" />
        <implicitrole id="lpp_1943.1469" parentvariable="d2" parentconcept="die-01" argument="ARG1" />
        <mention id="lpp_1943.1473" variable="y" concept="you" />
        <mention id="lpp_1943.1474" variable="h" concept="he" />
        <mention id="lpp_1943.1475" variable="i" concept="i" />
        <mention id="lpp_1943.1479" variable="y" concept="you" />
        <mention id="lpp_1943.1480" variable="h" concept="he" />
        <implicitrole id="lpp_1943.1480" parentvariable="t" parentconcept="think-01" argument="ARG0" />
        <mention id="lpp_1943.1481" variable="h" concept="he" />
        <mention id="lpp_1943.1482" variable="h" concept="he" />
        <mention id="lpp_1943.1483" variable="h" concept="he" />
        <mention id="lpp_1943.1484" variable="h" concept="he" />
        <mention id="lpp_1943.1486" variable="h" concept="he" />
        <mention id="lpp_1943.1487" variable="h" concept="he" />
        <mention id="lpp_1943.1490" variable="i" concept="i" />
        <mention id="lpp_1943.1490" variable="i2" concept="i" />
        <mention id="lpp_1943.1493" variable="i" concept="i" />
        <mention id="lpp_1943.1499" variable="h" concept="he" />
        <mention id="lpp_1943.1500" variable="h" concept="he" />
        <mention id="lpp_1943.1501" variable="i" concept="i" />
        <mention id="lpp_1943.1503" variable="i" concept="i" />
        <mention id="lpp_1943.1506" variable="i" concept="i" />
        <mention id="lpp_1943.1507" variable="h" concept="he" />
        <mention id="lpp_1943.1509" variable="i" concept="i" />
        <mention id="lpp_1943.1510" variable="h" concept="he" />
        <mention id="lpp_1943.1511" variable="h" concept="he" />
        <mention id="lpp_1943.1512" variable="i" concept="i" />
        <mention id="lpp_1943.1518" variable="h2" concept="he" />
        <mention id="lpp_1943.1519" variable="h" concept="he" />
        <mention id="lpp_1943.1521" variable="h" concept="he" />
        <mention id="lpp_1943.1522" variable="h" concept="he" />
        <implicitrole id="lpp_1943.1522" parentvariable="m" parentconcept="move-01" argument="ARG1" />
        <mention id="lpp_1943.1523" variable="h" concept="he" />
        <mention id="lpp_1943.1524" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="lpp_1943.1362" variable="w2" concept="work-01" />
        <mention id="lpp_1943.1395" variable="w" concept="work-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="lpp_1943.1362" variable="r" concept="return-01" />
        <mention id="lpp_1943.1395" variable="c" concept="come-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="lpp_1943.1363" variable="y" concept="you" />
        <mention id="lpp_1943.1365" variable="v" concept="voice" />
        <implicitrole id="lpp_1943.1365" parentvariable="a2" parentconcept="answer-01" argument="ARG0" />
        <mention id="lpp_1943.1370" variable="y2" concept="you" />
        <mention id="lpp_1943.1371" variable="y" concept="you" />
        <mention id="lpp_1943.1374" variable="i" concept="i" />
        <mention id="lpp_1943.1375" variable="y" concept="you" />
        <mention id="lpp_1943.1377" variable="y" concept="you" />
        <mention id="lpp_1943.1380" variable="s3" concept="snake" />
        <mention id="lpp_1943.1382" variable="s3" concept="snake" />
        <mention id="lpp_1943.1419" variable="s2" concept="snake" />
        <mention id="lpp_1943.1475" variable="s" concept="snake" />
        <mention id="lpp_1943.1476" variable="h2" concept="he" />
        <mention id="lpp_1943.1478" variable="o" concept="one" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="lpp_1943.1364" variable="t" concept="this" />
        <mention id="lpp_1943.1366" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="lpp_1943.1364" variable="s2" concept="spot" />
        <mention id="lpp_1943.1366" variable="p" concept="place" />
        <mention id="lpp_1943.1371" variable="t2" concept="there" />
        <mention id="lpp_1943.1372" variable="t" concept="there" />
        <mention id="lpp_1943.1417" variable="p2" concept="place" />
        <mention id="lpp_1943.1419" variable="p" concept="place" />
        <mention id="lpp_1943.1508" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="lpp_1943.1365" variable="a2" concept="answer-01" />
        <implicitrole id="lpp_1943.1365" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="lpp_1943.1370" variable="s3" concept="sand" />
        <mention id="lpp_1943.1382" variable="s4" concept="sand" />
        <mention id="lpp_1943.1525" variable="s2" concept="sand" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="lpp_1943.1372" variable="d" concept="date-entity" />
        <mention id="lpp_1943.1411" variable="d" concept="date-entity" />
        <mention id="lpp_1943.1417" variable="d" concept="date-entity" />
        <mention id="lpp_1943.1465" variable="d" concept="date-entity" />
        <mention id="lpp_1943.1481" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="lpp_1943.1374" variable="t2" concept="thing" />
        <mention id="lpp_1943.1375" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="lpp_1943.1384" variable="m" concept="mean-01" />
        <implicitrole id="lpp_1943.1385" parentvariable="d" parentconcept="demand-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="lpp_1943.1392" variable="f" concept="find-01" />
        <mention id="lpp_1943.1394" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="lpp_1943.1393" variable="g" concept="go-02" />
        <implicitrole id="lpp_1943.1397" parentvariable="h" parentconcept="have-degree-91" argument="ARG4" />
        <implicitrole id="lpp_1943.1397" parentvariable="h2" parentconcept="have-degree-91" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="lpp_1943.1394" variable="k" concept="know-01" />
        <implicitrole id="lpp_1943.1396" parentvariable="q" parentconcept="question-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="lpp_1943.1396" variable="r" concept="return-01" />
        <mention id="lpp_1943.1397" variable="i2" concept="it" />
        <mention id="lpp_1943.1492" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="lpp_1943.1401" variable="s" concept="sheep" />
        <mention id="lpp_1943.1402" variable="s" concept="sheep" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="lpp_1943.1408" variable="f" concept="fear-01" />
        <mention id="lpp_1943.1409" variable="f" concept="fear-01" />
        <implicitrole id="lpp_1943.1411" parentvariable="h" parentconcept="have-degree-91" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="lpp_1943.1413" variable="l" concept="laugh-01" />
        <mention id="lpp_1943.1414" variable="i" concept="it" />
        <mention id="lpp_1943.1436" variable="p" concept="present" />
        <mention id="lpp_1943.1439" variable="l2" concept="laugh-01" />
        <mention id="lpp_1943.1440" variable="t" concept="that" />
        <mention id="lpp_1943.1441" variable="t" concept="that" />
        <mention id="lpp_1943.1442" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="lpp_1943.1417" variable="s2" concept="star" />
        <mention id="lpp_1943.1419" variable="s3" concept="star" />
        <mention id="lpp_1943.1432" variable="s2" concept="star" />
        <mention id="lpp_1943.1434" variable="s" concept="star" />
        <mention id="lpp_1943.1452" variable="s" concept="star" />
        <mention id="lpp_1943.1453" variable="s" concept="star" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="lpp_1943.1419" variable="s" concept="say-01" />
        <mention id="lpp_1943.1420" variable="p" concept="plea" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="lpp_1943.1420" variable="a" concept="answer-01" />
        <implicitrole id="lpp_1943.1421" parentvariable="i" parentconcept="instead-of-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="lpp_1943.1421" variable="i2" concept="important-01" />
        <implicitrole id="lpp_1943.1422" parentvariable="k" parentconcept="know-01" argument="ARG1" />
        <mention id="lpp_1943.1423" variable="i" concept="it" />
        <mention id="lpp_1943.1427" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="lpp_1943.1423" variable="f" concept="flower" />
        <mention id="lpp_1943.1511" variable="f" concept="flower" />
        <mention id="lpp_1943.1512" variable="s" concept="she" />
        <mention id="lpp_1943.1513" variable="s" concept="she" />
        <mention id="lpp_1943.1514" variable="s" concept="she" />
        <mention id="lpp_1943.1515" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="lpp_1943.1424" variable="s2" concept="sky" />
        <mention id="lpp_1943.1435" variable="h" concept="heaven" />
        <mention id="lpp_1943.1446" variable="s" concept="sky" />
        <mention id="lpp_1943.1454" variable="s2" concept="sky" />
        <mention id="lpp_1943.1459" variable="s3" concept="sky" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="lpp_1943.1425" variable="s" concept="star" />
        <mention id="lpp_1943.1431" variable="s" concept="star" />
        <mention id="lpp_1943.1434" variable="s2" concept="star" />
        <mention id="lpp_1943.1435" variable="s" concept="star" />
        <mention id="lpp_1943.1444" variable="s" concept="star" />
        <mention id="lpp_1943.1445" variable="s" concept="star" />
        <mention id="lpp_1943.1446" variable="t" concept="they" />
        <mention id="lpp_1943.1447" variable="t" concept="they" />
        <mention id="lpp_1943.1448" variable="t" concept="they" />
        <mention id="lpp_1943.1449" variable="s" concept="star" />
        <mention id="lpp_1943.1450" variable="s" concept="star" />
        <mention id="lpp_1943.1452" variable="s2" concept="star" />
        <mention id="lpp_1943.1453" variable="t" concept="they" />
        <mention id="lpp_1943.1454" variable="s" concept="star" />
        <mention id="lpp_1943.1460" variable="s3" concept="star" />
        <mention id="lpp_1943.1463" variable="s2" concept="star" />
        <mention id="lpp_1943.1501" variable="s" concept="star" />
        <mention id="lpp_1943.1502" variable="s" concept="star" />
        <mention id="lpp_1943.1503" variable="s" concept="star" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="lpp_1943.1425" variable="b" concept="bloom-01" />
        <implicitrole id="lpp_1943.1426" parentvariable="k" parentconcept="know-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="lpp_1943.1427" variable="w" concept="water" />
        <mention id="lpp_1943.1428" variable="t" concept="thing" />
        <implicitrole id="lpp_1943.1428" parentvariable="d" parentconcept="drink-01" argument="ARG1" />
        <mention id="lpp_1943.1429" variable="i" concept="it" />
        <mention id="lpp_1943.1442" variable="w2" concept="water" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="lpp_1943.1429" variable="g" concept="good-02" />
        <implicitrole id="lpp_1943.1430" parentvariable="k" parentconcept="know-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="lpp_1943.1432" variable="p" concept="possible-01" />
        <mention id="lpp_1943.1433" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="lpp_1943.1443" variable="t" concept="try-01" />
        <implicitrole id="lpp_1943.1444" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="lpp_1943.1458" variable="l" concept="laugh-01" />
        <mention id="lpp_1943.1459" variable="p" concept="pleasure" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="lpp_1943.1459" variable="p3" concept="person" />
        <mention id="lpp_1943.1460" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="lpp_1943.1463" variable="b2" concept="bell" />
        <implicitrole id="lpp_1943.1463" parentvariable="l2" parentconcept="laugh-01" argument="ARG0" />
        <mention id="lpp_1943.1506" variable="b" concept="bell" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="lpp_1943.1466" variable="l" concept="leave-15" />
        <implicitrole id="lpp_1943.1467" parentvariable="s" parentconcept="say-01" argument="ARG1" />
        <mention id="lpp_1943.1473" variable="l" concept="leave-15" />
        <mention id="lpp_1943.1479" variable="l" concept="leave-15" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="lpp_1943.1469" variable="l" concept="look-02" />
        <mention id="lpp_1943.1470" variable="t" concept="that" />
        <mention id="lpp_1943.1471" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="lpp_1943.1471" variable="c" concept="come-01" />
        <mention id="lpp_1943.1472" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="lpp_1943.1474" variable="w2" concept="worry-01" />
        <mention id="lpp_1943.1487" variable="w" concept="worry-01" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="lpp_1943.1477" variable="s" concept="snake" />
        <mention id="lpp_1943.1480" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="lpp_1943.1493" variable="b" concept="body" />
        <mention id="lpp_1943.1494" variable="i2" concept="it" />
        <mention id="lpp_1943.1496" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="lpp_1943.1524" variable="f" concept="fall-01" />
        <implicitrole id="lpp_1943.1525" parentvariable="s" parentconcept="sound-02" argument="ARG1" />
      </identchain>
    </identity>
  </relations>
</document>
