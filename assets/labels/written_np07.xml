<document>
  <sentences docid="written_np07">
    <amr id="written_np07.1" order="1" speaker="Desmond Achebe" />
    <amr id="written_np07.2" order="2" speaker="Desmond Achebe" />
    <amr id="written_np07.3" order="3" speaker="Desmond Achebe" />
    <amr id="written_np07.4" order="4" speaker="Desmond Achebe" />
    <amr id="written_np07.5" order="5" speaker="Desmond Achebe" />
    <amr id="written_np07.6" order="6" speaker="Rosalind Ferreira" />
    <amr id="written_np07.7" order="7" speaker="Rosalind Ferreira" />
    <amr id="written_np07.8" order="8" speaker="Rosalind Ferreira" />
    <amr id="written_np07.9" order="9" speaker="Rosalind Ferreira" />
    <amr id="written_np07.10" order="10" speaker="Rosalind Ferreira" />
    <amr id="written_np07.11" order="11" speaker="Desmond Achebe" />
    <amr id="written_np07.12" order="12" speaker="Desmond Achebe" />
    <amr id="written_np07.13" order="13" speaker="Desmond Achebe" />
    <amr id="written_np07.14" order="14" speaker="Desmond Achebe" />
    <amr id="written_np07.15" order="15" speaker="Rosalind Ferreira" />
    <amr id="written_np07.16" order="16" speaker="Rosalind Ferreira" />
    <amr id="written_np07.17" order="17" speaker="Rosalind Ferreira" />
    <amr id="written_np07.18" order="18" speaker="Rosalind Ferreira" />
    <amr id="written_np07.19" order="19" speaker="Rosalind Ferreira" />
    <amr id="written_np07.20" order="20" speaker="Desmond Achebe" />
    <amr id="written_np07.21" order="21" speaker="Desmond Achebe" />
    <amr id="written_np07.22" order="22" speaker="Desmond Achebe" />
    <amr id="written_np07.23" order="23" speaker="Desmond Achebe" />
    <amr id="written_np07.24" order="24" speaker="Desmond Achebe" />
    <amr id="written_np07.25" order="25" speaker="Rosalind Ferreira" />
    <amr id="written_np07.26" order="26" speaker="Rosalind Ferreira" />
    <amr id="written_np07.27" order="27" speaker="Rosalind Ferreira" />
    <amr id="written_np07.28" order="28" speaker="Rosalind Ferreira" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_np07.1" variable="i" concept="i" />
        <mention id="written_np07.2" variable="i" concept="i" />
        <mention id="written_np07.5" variable="i" concept="i" />
        <mention id="written_np07.6" variable="y" concept="you" />
        <mention id="written_np07.7" variable="y" concept="you" />
        <mention id="written_np07.8" variable="y" concept="you" />
        <mention id="written_np07.11" variable="i" concept="i" />
        <mention id="written_np07.14" variable="i" concept="i" />
        <mention id="written_np07.17" variable="y" concept="you" />
        <mention id="written_np07.20" variable="i" concept="i" />
        <mention id="written_np07.21" variable="i" concept="i" />
        <mention id="written_np07.22" variable="i" concept="i" />
        <mention id="written_np07.24" variable="i" concept="i" />
        <mention id="written_np07.26" variable="y" concept="you" />
        <mention id="written_np07.28" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_np07.1" variable="y" concept="you" />
        <mention id="written_np07.6" variable="i" concept="i" />
        <mention id="written_np07.9" variable="i2" concept="i" />
        <mention id="written_np07.11" variable="y" concept="you" />
        <mention id="written_np07.17" variable="i" concept="i" />
        <mention id="written_np07.18" variable="i" concept="i" />
        <mention id="written_np07.19" variable="i" concept="i" />
        <mention id="written_np07.20" variable="y" concept="you" />
        <mention id="written_np07.21" variable="y" concept="you" />
        <mention id="written_np07.24" variable="y" concept="you" />
        <mention id="written_np07.25" variable="i" concept="i" />
        <mention id="written_np07.26" variable="i" concept="i" />
        <mention id="written_np07.28" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_np07.1" variable="w" concept="we" />
        <mention id="written_np07.28" variable="a" concept="and" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_np07.1" variable="p2" concept="person" />
        <implicitrole id="written_np07.1" parentvariable="d" parentconcept="defend-01" argument="ARG1" />
        <mention id="written_np07.2" variable="s" concept="she" />
        <mention id="written_np07.2" variable="s3" concept="she" />
        <mention id="written_np07.3" variable="s" concept="she" />
        <mention id="written_np07.5" variable="s2" concept="she" />
        <mention id="written_np07.7" variable="s" concept="she" />
        <mention id="written_np07.10" variable="s" concept="she" />
        <mention id="written_np07.12" variable="s" concept="she" />
        <mention id="written_np07.13" variable="s3" concept="she" />
        <mention id="written_np07.14" variable="s" concept="she" />
        <mention id="written_np07.16" variable="s2" concept="she" />
        <mention id="written_np07.18" variable="s" concept="she" />
        <mention id="written_np07.19" variable="s" concept="she" />
        <mention id="written_np07.21" variable="s" concept="she" />
        <mention id="written_np07.22" variable="s" concept="she" />
        <mention id="written_np07.23" variable="s" concept="she" />
        <mention id="written_np07.25" variable="s" concept="she" />
        <implicitrole id="written_np07.25" parentvariable="a4" parentconcept="ask-02" argument="ARG0" />
        <mention id="written_np07.26" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_np07.1" variable="e3" concept="exchange-01" />
        <implicitrole id="written_np07.1" parentvariable="a" parentconcept="agree-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_np07.2" variable="w2" concept="wall" />
        <mention id="written_np07.3" variable="i" concept="it" />
        <mention id="written_np07.4" variable="i" concept="it" />
        <mention id="written_np07.8" variable="b2" concept="barrier" />
        <mention id="written_np07.10" variable="t2" concept="thing" />
        <implicitrole id="written_np07.11" parentvariable="c3" parentconcept="construct-01" argument="ARG1" />
        <mention id="written_np07.27" variable="w2" concept="wall" />
        <mention id="written_np07.28" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_np07.4" variable="g" concept="go-01" />
        <mention id="written_np07.23" variable="f" concept="flood-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_np07.4" variable="a" concept="and" />
        <mention id="written_np07.5" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_np07.6" variable="g" concept="gap" />
        <mention id="written_np07.7" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_np07.7" variable="a2" concept="ask-02" />
        <implicitrole id="written_np07.7" parentvariable="r" parentconcept="refuse-01" argument="ARG1" />
        <implicitrole id="written_np07.7" parentvariable="c4" parentconcept="come-03" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_np07.7" variable="a3" concept="assembly" />
        <mention id="written_np07.7" variable="t" concept="there" />
        <mention id="written_np07.11" variable="a" concept="assemble-02" />
        <implicitrole id="written_np07.13" parentvariable="p" parentconcept="pass-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_np07.7" variable="t2" concept="thing" />
        <mention id="written_np07.13" variable="t" concept="tax-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_np07.8" variable="p" concept="person" />
        <mention id="written_np07.9" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_np07.9" variable="p" concept="person" />
        <mention id="written_np07.11" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_np07.11" variable="c3" concept="construct-01" />
        <implicitrole id="written_np07.12" parentvariable="b" parentconcept="begin-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_np07.12" variable="b" concept="begin-01" />
        <mention id="written_np07.18" variable="s2" concept="start-01" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_np07.12" variable="e" concept="end" />
        <mention id="written_np07.18" variable="e" concept="end" />
        <mention id="written_np07.18" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_np07.12" variable="h" concept="hotelier" />
        <mention id="written_np07.13" variable="g" concept="gentleman" />
        <mention id="written_np07.18" variable="h" concept="hotelier" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_np07.14" variable="c" concept="complain-01" />
        <mention id="written_np07.15" variable="t" concept="that" />
        <implicitrole id="written_np07.15" parentvariable="r" parentconcept="refute-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_np07.15" variable="p" concept="program" />
        <mention id="written_np07.21" variable="l" concept="lunch" />
        <implicitrole id="written_np07.21" parentvariable="c2" parentconcept="cater-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_np07.17" variable="f" concept="fall-01" />
        <mention id="written_np07.17" variable="d" concept="decline-02" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_np07.19" variable="a2" concept="agree-01" />
        <mention id="written_np07.20" variable="d" concept="document" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_np07.22" variable="p2" concept="person" />
        <mention id="written_np07.23" variable="h" concept="he" />
        <mention id="written_np07.24" variable="h2" concept="he" />
        <mention id="written_np07.27" variable="h2" concept="he" />
        <mention id="written_np07.28" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_np07.24" variable="k" concept="know-02" />
        <mention id="written_np07.25" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_np07.27" variable="n" concept="name-01" />
        <implicitrole id="written_np07.27" parentvariable="a3" parentconcept="agree-01" argument="ARG1" />
        <mention id="written_np07.28" variable="t2" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
