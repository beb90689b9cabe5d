<document>
  <sentences docid="written_nr12">
    <amr id="written_nr12.1" order="1" />
    <amr id="written_nr12.2" order="2" />
    <amr id="written_nr12.3" order="3" />
    <amr id="written_nr12.4" order="4" />
    <amr id="written_nr12.5" order="5" />
    <amr id="written_nr12.6" order="6" />
    <amr id="written_nr12.7" order="7" />
    <amr id="written_nr12.8" order="8" />
    <amr id="written_nr12.9" order="9" />
    <amr id="written_nr12.10" order="10" />
    <amr id="written_nr12.11" order="11" />
    <amr id="written_nr12.12" order="12" />
    <amr id="written_nr12.13" order="13" />
    <amr id="written_nr12.14" order="14" />
    <amr id="written_nr12.15" order="15" />
    <amr id="written_nr12.16" order="16" />
    <amr id="written_nr12.17" order="17" />
    <amr id="written_nr12.18" order="18" />
    <amr id="written_nr12.19" order="19" />
    <amr id="written_nr12.20" order="20" />
    <amr id="written_nr12.21" order="21" />
    <amr id="written_nr12.22" order="22" />
    <amr id="written_nr12.23" order="23" />
    <amr id="written_nr12.24" order="24" />
    <amr id="written_nr12.25" order="25" />
    <amr id="written_nr12.26" order="26" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nr12.1" variable="w" concept="we" />
        <mention id="written_nr12.4" variable="w" concept="we" />
        <mention id="written_nr12.8" variable="w" concept="we" />
        <mention id="written_nr12.10" variable="w" concept="we" />
        <mention id="written_nr12.13" variable="w" concept="we" />
        <mention id="written_nr12.18" variable="w" concept="we" />
        <mention id="written_nr12.20" variable="w" concept="we" />
        <mention id="written_nr12.21" variable="w" concept="we" />
        <mention id="written_nr12.22" variable="w" concept="we" />
        <mention id="written_nr12.24" variable="w" concept="we" />
        <mention id="written_nr12.25" variable="w" concept="we" />
        <mention id="written_nr12.26" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nr12.1" variable="f" concept="fail-01" />
        <mention id="written_nr12.1" variable="f3" concept="fall-01" />
        <mention id="written_nr12.3" variable="c2" concept="collapse-01" />
        <mention id="written_nr12.18" variable="a" concept="accident" />
        <implicitrole id="written_nr12.19" parentvariable="b" parentconcept="blame-01" argument="ARG2" />
        <implicitrole id="written_nr12.22" parentvariable="c2" parentconcept="cause-01" argument="ARG1" />
        <implicitrole id="written_nr12.26" parentvariable="i" parentconcept="inquire-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nr12.1" variable="f2" concept="footbridge" />
        <implicitrole id="written_nr12.1" parentvariable="s2" parentconcept="stand-01" argument="ARG2" />
        <mention id="written_nr12.3" variable="b" concept="bridge" />
        <implicitrole id="written_nr12.11" parentvariable="o" parentconcept="open-01" argument="ARG1" />
        <implicitrole id="written_nr12.12" parentvariable="d" parentconcept="design-01" argument="ARG1" />
        <implicitrole id="written_nr12.13" parentvariable="d" parentconcept="differ-02" argument="ARG2" />
        <mention id="written_nr12.20" variable="s3" concept="structure" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nr12.1" variable="p" concept="person" />
        <mention id="written_nr12.2" variable="t" concept="they" />
        <mention id="written_nr12.19" variable="s" concept="spectator" />
        <mention id="written_nr12.20" variable="c2" concept="crowd" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nr12.3" variable="o" concept="open-01" />
        <mention id="written_nr12.11" variable="o" concept="open-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nr12.4" variable="c" concept="cable" />
        <mention id="written_nr12.15" variable="c" concept="cable" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nr12.4" variable="a2" concept="anchor" />
        <mention id="written_nr12.5" variable="a2" concept="anchor" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nr12.5" variable="s" concept="socket" />
        <implicitrole id="written_nr12.22" parentvariable="r" parentconcept="resemble-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nr12.5" variable="r" concept="resin" />
        <implicitrole id="written_nr12.5" parentvariable="h" parentconcept="harden-01" argument="ARG1" />
        <mention id="written_nr12.6" variable="p3" concept="product" />
        <implicitrole id="written_nr12.7" parentvariable="p" parentconcept="pour-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nr12.5" variable="h" concept="harden-01" />
        <mention id="written_nr12.11" variable="d" concept="defect" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nr12.6" variable="o" concept="obligate-01" />
        <mention id="written_nr12.8" variable="r" concept="restrict-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nr12.7" variable="p" concept="pour-01" />
        <mention id="written_nr12.8" variable="w2" concept="work-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nr12.8" variable="p" concept="person" />
        <mention id="written_nr12.9" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nr12.8" variable="a2" concept="ask-02" />
        <mention id="written_nr12.9" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nr12.9" variable="p" concept="person" />
        <mention id="written_nr12.10" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nr12.9" variable="p3" concept="person" />
        <mention id="written_nr12.22" variable="c" concept="contractor" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nr12.11" variable="t" concept="test-01" />
        <mention id="written_nr12.12" variable="t" concept="test-01" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nr12.12" variable="p" concept="person" />
        <mention id="written_nr12.13" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nr12.12" variable="r" concept="reduce-01" />
        <mention id="written_nr12.14" variable="d" concept="discrepancy" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nr12.15" variable="s" concept="slip-01" />
        <mention id="written_nr12.15" variable="m2" concept="move-01" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nr12.15" variable="b" concept="band" />
        <mention id="written_nr12.16" variable="m" concept="mark" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nr12.15" variable="p2" concept="path" />
        <mention id="written_nr12.16" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_nr12.16" variable="p" concept="person" />
        <mention id="written_nr12.17" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_nr12.16" variable="c" concept="council" />
        <mention id="written_nr12.25" variable="c" concept="council" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_nr12.19" variable="b" concept="blame-01" />
        <mention id="written_nr12.20" variable="a2" concept="allege-01" />
        <mention id="written_nr12.21" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="written_nr12.25" variable="r" concept="recommend-01" />
        <mention id="written_nr12.25" variable="t" concept="thing" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
