<document>
  <sentences docid="lpp_04">
    <amr id="lpp_1943.146" order="1" />
    <amr id="lpp_1943.147" order="2" />
    <amr id="lpp_1943.148" order="3" />
    <amr id="lpp_1943.149" order="4" />
    <amr id="lpp_1943.150" order="5" />
    <amr id="lpp_1943.151" order="6" />
    <amr id="lpp_1943.152" order="7" />
    <amr id="lpp_1943.153" order="8" />
    <amr id="lpp_1943.154" order="9" />
    <amr id="lpp_1943.155" order="10" />
    <amr id="lpp_1943.156" order="11" />
    <amr id="lpp_1943.157" order="12" />
    <amr id="lpp_1943.158" order="13" />
    <amr id="lpp_1943.159" order="14" />
    <amr id="lpp_1943.160" order="15" />
    <amr id="lpp_1943.161" order="16" />
    <amr id="lpp_1943.162" order="17" />
    <amr id="lpp_1943.163" order="18" />
    <amr id="lpp_1943.164" order="19" />
    <amr id="lpp_1943.165" order="20" />
    <amr id="lpp_1943.166" order="21" />
    <amr id="lpp_1943.167" order="22" />
    <amr id="lpp_1943.168" order="23" />
    <amr id="lpp_1943.169" order="24" />
    <amr id="lpp_1943.170" order="25" />
    <amr id="lpp_1943.171" order="26" />
    <amr id="lpp_1943.172" order="27" />
    <amr id="lpp_1943.173" order="28" />
    <amr id="lpp_1943.174" order="29" />
    <amr id="lpp_1943.175" order="30" />
    <amr id="lpp_1943.176" order="31" />
    <amr id="lpp_1943.177" order="32" />
    <amr id="lpp_1943.178" order="33" />
    <amr id="lpp_1943.179" order="34" />
    <amr id="lpp_1943.180" order="35" />
    <amr id="lpp_1943.181" order="36" />
    <amr id="lpp_1943.182" order="37" />
    <amr id="lpp_1943.183" order="38" />
    <amr id="lpp_1943.184" order="39" />
    <amr id="lpp_1943.185" order="40" />
    <amr id="lpp_1943.186" order="41" />
    <amr id="lpp_1943.187" order="42" />
    <amr id="lpp_1943.188" order="43" />
    <amr id="lpp_1943.189" order="44" />
    <amr id="lpp_1943.190" order="45" />
    <amr id="lpp_1943.191" order="46" />
    <amr id="lpp_1943.192" order="47" />
    <amr id="lpp_1943.193" order="48" />
    <amr id="lpp_1943.194" order="49" />
    <amr id="lpp_1943.195" order="50" />
    <amr id="lpp_1943.196" order="51" />
    <amr id="lpp_1943.197" order="52" />
    <amr id="lpp_1943.198" order="53" />
    <amr id="lpp_1943.199" order="54" />
    <amr id="lpp_1943.200" order="55" />
    <amr id="lpp_1943.201" order="56" />
    <amr id="lpp_1943.202" order="57" />
    <amr id="lpp_1943.203" order="58" />
    <amr id="lpp_1943.204" order="59" />
    <amr id="lpp_1943.205" order="60" />
    <amr id="lpp_1943.206" order="61" />
    <amr id="lpp_1943.207" order="62" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="lpp_1943.147" variable="i" concept="i" />
        <mention id="lpp_1943.148" variable="i" concept="i" />
        <mention id="lpp_1943.149" variable="i" concept="i" />
        <mention id="lpp_1943.152" variable="i" concept="i" />
        <mention id="lpp_1943.161" variable="i" concept="i" />
        <mention id="lpp_1943.183" variable="i" concept="i" />
        <mention id="lpp_1943.184" variable="i" concept="i" />
        <mention id="lpp_1943.185" variable="i" concept="i" />
        <mention id="lpp_1943.186" variable="i" concept="i" />
        <mention id="lpp_1943.187" variable="i" concept="i" />
        <mention id="lpp_1943.188" variable="i" concept="i" />
        <mention id="lpp_1943.189" variable="i" concept="i" />
        <implicitrole id="lpp_1943.189" parentvariable="e" parentconcept="ensure-01" argument="ARG0" />
        <mention id="lpp_1943.192" variable="i" concept="i" />
        <mention id="lpp_1943.193" variable="i" concept="i" />
        <mention id="lpp_1943.194" variable="i" concept="i" />
        <implicitrole id="lpp_1943.194" parentvariable="m" parentconcept="make-01" argument="ARG0" />
        <implicitrole id="lpp_1943.194" parentvariable="d" parentconcept="draw-01" argument="ARG0" />
        <mention id="lpp_1943.195" variable="i" concept="i" />
        <mention id="lpp_1943.196" variable="i" concept="i" />
        <implicitrole id="lpp_1943.197" parentvariable="d" parentconcept="draw-01" argument="ARG0" />
        <implicitrole id="lpp_1943.197" parentvariable="d2" parentconcept="draw-01" argument="ARG0" />
        <mention id="lpp_1943.198" variable="i" concept="i" />
        <mention id="lpp_1943.199" variable="i" concept="i" />
        <mention id="lpp_1943.200" variable="i" concept="i" />
        <mention id="lpp_1943.201" variable="i" concept="i" />
        <mention id="lpp_1943.202" variable="i" concept="i" />
        <mention id="lpp_1943.203" variable="i" concept="i" />
        <mention id="lpp_1943.204" variable="i" concept="i" />
        <mention id="lpp_1943.205" variable="i" concept="i" />
        <implicitrole id="lpp_1943.205" parentvariable="s" parentconcept="see-01" argument="ARG0" />
        <mention id="lpp_1943.206" variable="i" concept="i" />
        <mention id="lpp_1943.207" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="lpp_1943.147" variable="p2" concept="prince" />
        <mention id="lpp_1943.152" variable="p2" concept="prince" />
        <mention id="lpp_1943.174" variable="p3" concept="prince" />
        <mention id="lpp_1943.174" variable="h" concept="he" />
        <mention id="lpp_1943.178" variable="h" concept="he" />
        <mention id="lpp_1943.184" variable="p" concept="prince" />
        <mention id="lpp_1943.188" variable="p" concept="person" />
        <mention id="lpp_1943.189" variable="h" concept="he" />
        <mention id="lpp_1943.192" variable="h" concept="he" />
        <mention id="lpp_1943.198" variable="p" concept="prince" />
        <mention id="lpp_1943.199" variable="h" concept="he" />
        <mention id="lpp_1943.203" variable="p" concept="person" />
        <mention id="lpp_1943.204" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="lpp_1943.147" variable="p" concept="planet" />
        <mention id="lpp_1943.152" variable="a" concept="asteroid" />
        <mention id="lpp_1943.153" variable="a" concept="asteroid" />
        <mention id="lpp_1943.155" variable="i" concept="it" />
        <implicitrole id="lpp_1943.155" parentvariable="d3" parentconcept="discover-01" argument="ARG1" />
        <implicitrole id="lpp_1943.155" parentvariable="d2" parentconcept="demonstrate-01" argument="ARG1" />
        <mention id="lpp_1943.158" variable="p2" concept="planet" />
        <implicitrole id="lpp_1943.159" parentvariable="d4" parentconcept="demonstrate-01" argument="ARG1" />
        <mention id="lpp_1943.161" variable="a4" concept="asteroid" />
        <mention id="lpp_1943.178" variable="p" concept="planet" />
        <mention id="lpp_1943.184" variable="p2" concept="planet" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="lpp_1943.147" variable="f" concept="fact" />
        <mention id="lpp_1943.148" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="lpp_1943.149" variable="p7" concept="planet" />
        <mention id="lpp_1943.150" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="lpp_1943.150" variable="a" concept="astronomer" />
        <mention id="lpp_1943.151" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="lpp_1943.150" variable="t" concept="thing" />
        <mention id="lpp_1943.151" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="lpp_1943.153" variable="s" concept="see-01" />
        <mention id="lpp_1943.154" variable="s" concept="see-01" />
        <mention id="lpp_1943.155" variable="d3" concept="discover-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="lpp_1943.154" variable="a" concept="astronomer" />
        <mention id="lpp_1943.155" variable="a" concept="astronomer" />
        <mention id="lpp_1943.156" variable="h" concept="he" />
        <mention id="lpp_1943.159" variable="a" concept="astronomer" />
        <mention id="lpp_1943.160" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="lpp_1943.154" variable="c" concept="country" />
        <mention id="lpp_1943.156" variable="c2" concept="country" />
        <mention id="lpp_1943.158" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="lpp_1943.157" variable="g" concept="grown-up" />
        <mention id="lpp_1943.161" variable="g" concept="grown-up" />
        <mention id="lpp_1943.162" variable="t" concept="they" />
        <mention id="lpp_1943.163" variable="t" concept="they" />
        <mention id="lpp_1943.166" variable="t" concept="they" />
        <mention id="lpp_1943.170" variable="t2" concept="they" />
        <mention id="lpp_1943.171" variable="g2" concept="grown-up" />
        <mention id="lpp_1943.172" variable="t" concept="they" />
        <mention id="lpp_1943.173" variable="t" concept="they" />
        <mention id="lpp_1943.174" variable="t" concept="they" />
        <mention id="lpp_1943.176" variable="t2" concept="they" />
        <mention id="lpp_1943.177" variable="t" concept="they" />
        <mention id="lpp_1943.178" variable="t" concept="they" />
        <mention id="lpp_1943.179" variable="t" concept="they" />
        <mention id="lpp_1943.180" variable="t" concept="they" />
        <mention id="lpp_1943.181" variable="g2" concept="grown-up" />
        <mention id="lpp_1943.192" variable="g" concept="grown-up" />
        <mention id="lpp_1943.206" variable="g" concept="grown-up" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="lpp_1943.158" variable="m" concept="make-01" />
        <implicitrole id="lpp_1943.159" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="lpp_1943.162" variable="p" concept="person" />
        <mention id="lpp_1943.163" variable="h" concept="he" />
        <mention id="lpp_1943.164" variable="h" concept="he" />
        <mention id="lpp_1943.165" variable="h" concept="he" />
        <mention id="lpp_1943.166" variable="h2" concept="he" />
        <mention id="lpp_1943.167" variable="h2" concept="he" />
        <mention id="lpp_1943.168" variable="h" concept="he" />
        <mention id="lpp_1943.169" variable="h" concept="he" />
        <mention id="lpp_1943.170" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="lpp_1943.163" variable="s" concept="say-01" />
        <implicitrole id="lpp_1943.166" parentvariable="i2" parentconcept="instead-of-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="lpp_1943.171" variable="h2" concept="house" />
        <mention id="lpp_1943.172" variable="h" concept="house" />
        <mention id="lpp_1943.173" variable="h2" concept="house" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="lpp_1943.179" variable="r" concept="resemble-01" />
        <mention id="lpp_1943.180" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="lpp_1943.182" variable="w2" concept="we" />
        <mention id="lpp_1943.185" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="lpp_1943.182" variable="f2" concept="figure" />
        <mention id="lpp_1943.192" variable="f" concept="figure" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="lpp_1943.183" variable="s" concept="story" />
        <mention id="lpp_1943.185" variable="s" concept="story" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="lpp_1943.184" variable="s" concept="say-01" />
        <mention id="lpp_1943.185" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="lpp_1943.189" variable="e" concept="ensure-01" />
        <mention id="lpp_1943.193" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="lpp_1943.201" variable="m2" concept="mistake-02" />
        <mention id="lpp_1943.202" variable="s2" concept="something" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
