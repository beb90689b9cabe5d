<document>
  <sentences docid="written_tb04">
    <amr id="written_tb04.1" order="1" />
    <amr id="written_tb04.2" order="2" />
    <amr id="written_tb04.3" order="3" />
    <amr id="written_tb04.4" order="4" />
    <amr id="written_tb04.5" order="5" />
    <amr id="written_tb04.6" order="6" />
    <amr id="written_tb04.7" order="7" />
    <amr id="written_tb04.8" order="8" />
    <amr id="written_tb04.9" order="9" />
    <amr id="written_tb04.10" order="10" />
    <amr id="written_tb04.11" order="11" />
    <amr id="written_tb04.12" order="12" />
    <amr id="written_tb04.13" order="13" />
    <amr id="written_tb04.14" order="14" />
    <amr id="written_tb04.15" order="15" />
    <amr id="written_tb04.16" order="16" />
    <amr id="written_tb04.17" order="17" />
    <amr id="written_tb04.18" order="18" />
    <amr id="written_tb04.19" order="19" />
    <amr id="written_tb04.20" order="20" />
    <amr id="written_tb04.21" order="21" />
    <amr id="written_tb04.22" order="22" />
    <amr id="written_tb04.23" order="23" />
    <amr id="written_tb04.24" order="24" />
    <amr id="written_tb04.25" order="25" />
    <amr id="written_tb04.26" order="26" />
    <amr id="written_tb04.27" order="27" />
    <amr id="written_tb04.28" order="28" />
    <amr id="written_tb04.29" order="29" />
    <amr id="written_tb04.30" order="30" />
    <amr id="written_tb04.31" order="31" />
    <amr id="written_tb04.32" order="32" />
    <amr id="written_tb04.33" order="33" />
    <amr id="written_tb04.34" order="34" />
    <amr id="written_tb04.35" order="35" />
    <amr id="written_tb04.36" order="36" />
    <amr id="written_tb04.37" order="37" />
    <amr id="written_tb04.38" order="38" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_tb04.1" variable="i" concept="i" />
        <mention id="written_tb04.4" variable="i" concept="i" />
        <implicitrole id="written_tb04.4" parentvariable="s" parentconcept="seize-01" argument="ARG2" />
        <mention id="written_tb04.5" variable="p" concept="person" />
        <mention id="written_tb04.6" variable="i" concept="i" />
        <mention id="written_tb04.8" variable="i" concept="i" />
        <mention id="written_tb04.16" variable="s2" concept="sir" />
        <mention id="written_tb04.17" variable="i" concept="i" />
        <mention id="written_tb04.18" variable="i" concept="i" />
        <mention id="written_tb04.21" variable="i" concept="i" />
        <mention id="written_tb04.22" variable="i" concept="i" />
        <mention id="written_tb04.25" variable="i2" concept="i" />
        <mention id="written_tb04.26" variable="i" concept="i" />
        <mention id="written_tb04.28" variable="y" concept="you" />
        <mention id="written_tb04.29" variable="i" concept="i" />
        <mention id="written_tb04.37" variable="i2" concept="i" />
        <mention id="written_tb04.38" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_tb04.1" variable="p" concept="person" />
        <mention id="written_tb04.4" variable="h" concept="he" />
        <mention id="written_tb04.5" variable="h" concept="he" />
        <mention id="written_tb04.5" variable="i" concept="i" />
        <implicitrole id="written_tb04.8" parentvariable="s" parentconcept="suggest-01" argument="ARG0" />
        <mention id="written_tb04.9" variable="h" concept="he" />
        <mention id="written_tb04.11" variable="h" concept="he" />
        <mention id="written_tb04.13" variable="i" concept="i" />
        <mention id="written_tb04.15" variable="y" concept="you" />
        <mention id="written_tb04.16" variable="i" concept="i" />
        <mention id="written_tb04.17" variable="h" concept="he" />
        <implicitrole id="written_tb04.17" parentvariable="l" parentconcept="look-01" argument="ARG1" />
        <mention id="written_tb04.18" variable="h" concept="he" />
        <mention id="written_tb04.19" variable="h2" concept="he" />
        <implicitrole id="written_tb04.19" parentvariable="h" parentconcept="hide-01" argument="ARG2" />
        <mention id="written_tb04.20" variable="h" concept="he" />
        <mention id="written_tb04.22" variable="y" concept="you" />
        <mention id="written_tb04.23" variable="i" concept="i" />
        <mention id="written_tb04.26" variable="p" concept="person" />
        <mention id="written_tb04.27" variable="y" concept="you" />
        <mention id="written_tb04.28" variable="i2" concept="i" />
        <mention id="written_tb04.29" variable="h" concept="he" />
        <mention id="written_tb04.30" variable="h" concept="he" />
        <mention id="written_tb04.31" variable="h" concept="he" />
        <mention id="written_tb04.35" variable="p4" concept="person" />
        <implicitrole id="written_tb04.35" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_tb04.36" variable="h" concept="he" />
        <mention id="written_tb04.37" variable="h" concept="he" />
        <mention id="written_tb04.38" variable="h" concept="he" />
        <implicitrole id="written_tb04.38" parentvariable="r3" parentconcept="return-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_tb04.1" variable="r" concept="roof" />
        <implicitrole id="written_tb04.2" parentvariable="c2" parentconcept="climb-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_tb04.1" variable="f" concept="flood-01" />
        <mention id="written_tb04.9" variable="d" concept="disaster" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_tb04.1" variable="r2" concept="river" />
        <mention id="written_tb04.2" variable="r" concept="river" />
        <mention id="written_tb04.10" variable="w" concept="water" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_tb04.2" variable="w" concept="we" />
        <mention id="written_tb04.3" variable="w" concept="we" />
        <mention id="written_tb04.5" variable="w" concept="we" />
        <mention id="written_tb04.7" variable="w" concept="we" />
        <mention id="written_tb04.10" variable="w2" concept="we" />
        <mention id="written_tb04.29" variable="w" concept="we" />
        <mention id="written_tb04.32" variable="w2" concept="we" />
        <mention id="written_tb04.34" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_tb04.4" variable="p" concept="piano" />
        <mention id="written_tb04.24" variable="s" concept="shape" />
        <mention id="written_tb04.25" variable="i" concept="it" />
        <mention id="written_tb04.26" variable="t2" concept="thing" />
        <mention id="written_tb04.27" variable="i" concept="it" />
        <mention id="written_tb04.28" variable="i" concept="it" />
        <mention id="written_tb04.33" variable="p" concept="piano" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_tb04.5" variable="d" concept="discuss-01" />
        <mention id="written_tb04.6" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_tb04.7" variable="s" concept="sit-01" />
        <mention id="written_tb04.8" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_tb04.9" variable="r" concept="register" />
        <mention id="written_tb04.30" variable="r" concept="register" />
        <mention id="written_tb04.32" variable="b2" concept="book" />
        <mention id="written_tb04.35" variable="r" concept="record" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_tb04.9" variable="w" concept="waistcoat" />
        <mention id="written_tb04.30" variable="w" concept="waistcoat" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_tb04.10" variable="g" concept="good" />
        <mention id="written_tb04.11" variable="a2" concept="article" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_tb04.16" variable="m" concept="multi-sentence" />
        <mention id="written_tb04.17" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_tb04.18" variable="t2" concept="town" />
        <mention id="written_tb04.35" variable="t" concept="town" />
        <implicitrole id="written_tb04.36" parentvariable="t" parentconcept="transfer-01" argument="ARG3" />
        <implicitrole id="written_tb04.37" parentvariable="d2" parentconcept="depart-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_tb04.18" variable="w" concept="we" />
        <mention id="written_tb04.35" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_tb04.20" variable="s" concept="society" />
        <mention id="written_tb04.21" variable="b" concept="body" />
        <implicitrole id="written_tb04.21" parentvariable="v" parentconcept="vote-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_tb04.20" variable="d" concept="dissolve-01" />
        <implicitrole id="written_tb04.21" parentvariable="v" parentconcept="vote-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_tb04.22" variable="v" concept="voice" />
        <mention id="written_tb04.23" variable="b" concept="baritone" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_tb04.26" variable="l" concept="leg" />
        <mention id="written_tb04.33" variable="l" concept="leg" />
        <mention id="written_tb04.38" variable="l" concept="leg" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_tb04.28" variable="r" concept="receipt" />
        <mention id="written_tb04.38" variable="r4" concept="receipt" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_tb04.35" variable="p3" concept="person" />
        <mention id="written_tb04.36" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_tb04.36" variable="v" concept="village" />
        <implicitrole id="written_tb04.37" parentvariable="d2" parentconcept="depart-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
