<document>
  <sentences docid="written_nf08">
    <amr id="written_nf08.1" order="1" />
    <amr id="written_nf08.2" order="2" />
    <amr id="written_nf08.3" order="3" />
    <amr id="written_nf08.4" order="4" />
    <amr id="written_nf08.5" order="5" />
    <amr id="written_nf08.6" order="6" />
    <amr id="written_nf08.7" order="7" />
    <amr id="written_nf08.8" order="8" />
    <amr id="written_nf08.9" order="9" />
    <amr id="written_nf08.10" order="10" />
    <amr id="written_nf08.11" order="11" />
    <amr id="written_nf08.12" order="12" />
    <amr id="written_nf08.13" order="13" />
    <amr id="written_nf08.14" order="14" />
    <amr id="written_nf08.15" order="15" />
    <amr id="written_nf08.16" order="16" />
    <amr id="written_nf08.17" order="17" />
    <amr id="written_nf08.18" order="18" />
    <amr id="written_nf08.19" order="19" />
    <amr id="written_nf08.20" order="20" />
    <amr id="written_nf08.21" order="21" />
    <amr id="written_nf08.22" order="22" />
    <amr id="written_nf08.23" order="23" />
    <amr id="written_nf08.24" order="24" />
    <amr id="written_nf08.25" order="25" />
    <amr id="written_nf08.26" order="26" />
    <amr id="written_nf08.27" order="27" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nf08.1" variable="w" concept="wolf" />
        <mention id="written_nf08.2" variable="t2" concept="they" />
        <mention id="written_nf08.23" variable="a4" concept="animal" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nf08.1" variable="v" concept="valley" />
        <mention id="written_nf08.2" variable="h" concept="here" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nf08.1" variable="c" concept="come-01" />
        <implicitrole id="written_nf08.1" parentvariable="c2" parentconcept="cheer-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nf08.1" variable="i2" concept="i" />
        <mention id="written_nf08.2" variable="i" concept="i" />
        <mention id="written_nf08.3" variable="i" concept="i" />
        <mention id="written_nf08.4" variable="i" concept="i" />
        <mention id="written_nf08.9" variable="i" concept="i" />
        <mention id="written_nf08.10" variable="i" concept="i" />
        <mention id="written_nf08.13" variable="i" concept="i" />
        <mention id="written_nf08.14" variable="i" concept="i" />
        <mention id="written_nf08.15" variable="i" concept="i" />
        <mention id="written_nf08.17" variable="i" concept="i" />
        <mention id="written_nf08.18" variable="i" concept="i" />
        <mention id="written_nf08.19" variable="i" concept="i" />
        <mention id="written_nf08.27" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nf08.3" variable="s" concept="sheep" />
        <mention id="written_nf08.18" variable="f2" concept="flock" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nf08.3" variable="p" concept="person" />
        <implicitrole id="written_nf08.3" parentvariable="f" parentconcept="fundraise-04" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nf08.4" variable="p" concept="pack" />
        <mention id="written_nf08.5" variable="t" concept="they" />
        <implicitrole id="written_nf08.12" parentvariable="k" parentconcept="kill-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nf08.4" variable="k" concept="kill-01" />
        <mention id="written_nf08.10" variable="e" concept="event" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nf08.6" variable="s" concept="state" />
        <implicitrole id="written_nf08.6" parentvariable="c" parentconcept="compensate-01" argument="ARG0" />
        <implicitrole id="written_nf08.20" parentvariable="p2" parentconcept="pay-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nf08.6" variable="p" concept="program" />
        <mention id="written_nf08.7" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nf08.9" variable="t" concept="thing" />
        <mention id="written_nf08.10" variable="p" concept="person" />
        <mention id="written_nf08.11" variable="h" concept="he" />
        <implicitrole id="written_nf08.11" parentvariable="m3" parentconcept="measure-01" argument="ARG0" />
        <mention id="written_nf08.12" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nf08.13" variable="d" concept="department" />
        <implicitrole id="written_nf08.13" parentvariable="a2" parentconcept="appeal-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nf08.15" variable="p" concept="person" />
        <mention id="written_nf08.16" variable="h" concept="he" />
        <mention id="written_nf08.17" variable="h" concept="he" />
        <mention id="written_nf08.18" variable="h" concept="he" />
        <mention id="written_nf08.19" variable="h" concept="he" />
        <mention id="written_nf08.22" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nf08.16" variable="h2" concept="have-03" />
        <mention id="written_nf08.17" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nf08.17" variable="f" concept="female" />
        <mention id="written_nf08.18" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nf08.20" variable="p" concept="person" />
        <mention id="written_nf08.22" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nf08.20" variable="b" concept="bill" />
        <mention id="written_nf08.22" variable="t" concept="thing" />
        <mention id="written_nf08.23" variable="m" concept="measure-02" />
        <implicitrole id="written_nf08.23" parentvariable="a2" parentconcept="amount-01" argument="ARG1" />
        <mention id="written_nf08.24" variable="i" concept="it" />
        <implicitrole id="written_nf08.26" parentvariable="h" parentconcept="hearing-02" argument="ARG2" />
        <implicitrole id="written_nf08.27" parentvariable="t" parentconcept="testify-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nf08.20" variable="p2" concept="pay-01" />
        <implicitrole id="written_nf08.21" parentvariable="r" parentconcept="resemble-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nf08.27" variable="p" concept="person" />
        <mention id="written_nf08.27" variable="p3" concept="person" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
