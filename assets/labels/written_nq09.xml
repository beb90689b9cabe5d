<document>
  <sentences docid="written_nq09">
    <amr id="written_nq09.1" order="1" />
    <amr id="written_nq09.2" order="2" />
    <amr id="written_nq09.3" order="3" />
    <amr id="written_nq09.4" order="4" />
    <amr id="written_nq09.5" order="5" />
    <amr id="written_nq09.6" order="6" />
    <amr id="written_nq09.7" order="7" />
    <amr id="written_nq09.8" order="8" />
    <amr id="written_nq09.9" order="9" />
    <amr id="written_nq09.10" order="10" />
    <amr id="written_nq09.11" order="11" />
    <amr id="written_nq09.12" order="12" />
    <amr id="written_nq09.13" order="13" />
    <amr id="written_nq09.14" order="14" />
    <amr id="written_nq09.15" order="15" />
    <amr id="written_nq09.16" order="16" />
    <amr id="written_nq09.17" order="17" />
    <amr id="written_nq09.18" order="18" />
    <amr id="written_nq09.19" order="19" />
    <amr id="written_nq09.20" order="20" />
    <amr id="written_nq09.21" order="21" />
    <amr id="written_nq09.22" order="22" />
    <amr id="written_nq09.23" order="23" />
    <amr id="written_nq09.24" order="24" />
    <amr id="written_nq09.25" order="25" />
    <amr id="written_nq09.26" order="26" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nq09.1" variable="p2" concept="person" />
        <mention id="written_nq09.2" variable="h" concept="he" />
        <mention id="written_nq09.3" variable="h" concept="he" />
        <mention id="written_nq09.4" variable="h" concept="he" />
        <mention id="written_nq09.5" variable="h" concept="he" />
        <mention id="written_nq09.9" variable="p" concept="person" />
        <implicitrole id="written_nq09.9" parentvariable="d" parentconcept="design-01" argument="ARG0" />
        <mention id="written_nq09.10" variable="h" concept="he" />
        <mention id="written_nq09.13" variable="p" concept="person" />
        <mention id="written_nq09.16" variable="p" concept="person" />
        <mention id="written_nq09.19" variable="p" concept="person" />
        <mention id="written_nq09.20" variable="h" concept="he" />
        <mention id="written_nq09.23" variable="h" concept="he" />
        <mention id="written_nq09.24" variable="h" concept="he" />
        <mention id="written_nq09.25" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nq09.1" variable="c" concept="collapse-01" />
        <mention id="written_nq09.10" variable="w" concept="way" />
        <mention id="written_nq09.12" variable="f" concept="fail-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nq09.1" variable="b" concept="building" />
        <mention id="written_nq09.10" variable="c" concept="center" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nq09.2" variable="c" concept="city" />
        <mention id="written_nq09.25" variable="c" concept="city" />
        <mention id="written_nq09.26" variable="c2" concept="city" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nq09.2" variable="n2" concept="neighborhood" />
        <mention id="written_nq09.25" variable="l2" concept="land" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nq09.2" variable="d" concept="demolish-01" />
        <mention id="written_nq09.3" variable="c" concept="clear-01" />
        <mention id="written_nq09.25" variable="c3" concept="clear-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nq09.4" variable="p" concept="person" />
        <mention id="written_nq09.5" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nq09.5" variable="p" concept="practice" />
        <mention id="written_nq09.14" variable="f" concept="firm" />
        <mention id="written_nq09.15" variable="p" concept="practice" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nq09.5" variable="p2" concept="person" />
        <mention id="written_nq09.13" variable="p6" concept="person" />
        <mention id="written_nq09.14" variable="s" concept="she" />
        <mention id="written_nq09.16" variable="s2" concept="she" />
        <mention id="written_nq09.18" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nq09.6" variable="t" concept="they" />
        <mention id="written_nq09.7" variable="c" concept="couple" />
        <mention id="written_nq09.16" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nq09.6" variable="l" concept="library" />
        <mention id="written_nq09.7" variable="h" concept="hall" />
        <mention id="written_nq09.8" variable="b" concept="building" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nq09.6" variable="s" concept="something" />
        <implicitrole id="written_nq09.7" parentvariable="i" parentconcept="instead-of-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nq09.7" variable="u" concept="union" />
        <implicitrole id="written_nq09.7" parentvariable="p2" parentconcept="persuade-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nq09.10" variable="c2" concept="city" />
        <mention id="written_nq09.20" variable="c" concept="city" />
        <mention id="written_nq09.21" variable="t" concept="town" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nq09.11" variable="k" concept="kill-01" />
        <mention id="written_nq09.24" variable="d3" concept="die-01" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nq09.12" variable="c2" concept="connector" />
        <mention id="written_nq09.13" variable="p3" concept="part" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nq09.13" variable="p2" concept="person" />
        <mention id="written_nq09.13" variable="p5" concept="person" />
        <mention id="written_nq09.17" variable="c" concept="contractor" />
        <mention id="written_nq09.17" variable="p2" concept="person" />
        <mention id="written_nq09.18" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nq09.13" variable="s" concept="substitute-01" />
        <mention id="written_nq09.13" variable="c3" concept="change-01" />
        <implicitrole id="written_nq09.13" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nq09.13" variable="f" concept="fax" />
        <mention id="written_nq09.14" variable="i" concept="it" />
        <mention id="written_nq09.17" variable="d" concept="document" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nq09.14" variable="f2" concept="family" />
        <mention id="written_nq09.21" variable="f2" concept="family" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nq09.17" variable="a" concept="admit-01" />
        <mention id="written_nq09.18" variable="c2" concept="confess-01" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nq09.18" variable="b" concept="body" />
        <mention id="written_nq09.19" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_nq09.20" variable="a2" concept="ask-02" />
        <mention id="written_nq09.21" variable="i" concept="invite-01" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_nq09.20" variable="m" concept="memorial" />
        <mention id="written_nq09.21" variable="t2" concept="thing" />
        <mention id="written_nq09.22" variable="i" concept="it" />
        <mention id="written_nq09.23" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_nq09.25" variable="r" concept="return-02" />
        <mention id="written_nq09.26" variable="t" concept="transfer-01" />
        <implicitrole id="written_nq09.26" parentvariable="a" parentconcept="agree-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
