<document>
  <sentences docid="written_nc16">
    <amr id="written_nc16.1" order="1" />
    <amr id="written_nc16.2" order="2" />
    <amr id="written_nc16.3" order="3" />
    <amr id="written_nc16.4" order="4" />
    <amr id="written_nc16.5" order="5" />
    <amr id="written_nc16.6" order="6" />
    <amr id="written_nc16.7" order="7" />
    <amr id="written_nc16.8" order="8" />
    <amr id="written_nc16.9" order="9" />
    <amr id="written_nc16.10" order="10" />
    <amr id="written_nc16.11" order="11" />
    <amr id="written_nc16.12" order="12" />
    <amr id="written_nc16.13" order="13" />
    <amr id="written_nc16.14" order="14" />
    <amr id="written_nc16.15" order="15" />
    <amr id="written_nc16.16" order="16" />
    <amr id="written_nc16.17" order="17" />
    <amr id="written_nc16.18" order="18" />
    <amr id="written_nc16.19" order="19" />
    <amr id="written_nc16.20" order="20" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nc16.1" variable="t" concept="tip-01" />
        <mention id="written_nc16.2" variable="i" concept="it" />
        <mention id="written_nc16.9" variable="s" concept="system" />
        <mention id="written_nc16.16" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nc16.1" variable="i" concept="i" />
        <mention id="written_nc16.5" variable="i" concept="i" />
        <mention id="written_nc16.7" variable="i" concept="i" />
        <mention id="written_nc16.10" variable="i" concept="i" />
        <mention id="written_nc16.11" variable="i" concept="i" />
        <mention id="written_nc16.12" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nc16.2" variable="p" concept="person" />
        <implicitrole id="written_nc16.3" parentvariable="c" parentconcept="claim-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nc16.2" variable="c" concept="claim-01" />
        <mention id="written_nc16.3" variable="c" concept="claim-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nc16.2" variable="r" concept="reward-01" />
        <mention id="written_nc16.3" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nc16.5" variable="w2" concept="woman" />
        <mention id="written_nc16.5" variable="m" concept="man" />
        <mention id="written_nc16.6" variable="s" concept="she" />
        <mention id="written_nc16.7" variable="s" concept="she" />
        <mention id="written_nc16.12" variable="p" concept="person" />
        <mention id="written_nc16.20" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nc16.7" variable="m" concept="make-01" />
        <mention id="written_nc16.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nc16.10" variable="p" concept="person" />
        <mention id="written_nc16.11" variable="h" concept="he" />
        <mention id="written_nc16.12" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nc16.10" variable="r" concept="rest-01" />
        <mention id="written_nc16.11" variable="i2" concept="it" />
        <implicitrole id="written_nc16.12" parentvariable="c" parentconcept="complain-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nc16.12" variable="p2" concept="person" />
        <implicitrole id="written_nc16.12" parentvariable="g" parentconcept="give-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nc16.13" variable="a" concept="and" />
        <mention id="written_nc16.14" variable="c" concept="change-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nc16.13" variable="t" concept="tip" />
        <implicitrole id="written_nc16.13" parentvariable="i" parentconcept="instead-of-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nc16.14" variable="p" concept="person" />
        <mention id="written_nc16.15" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nc16.17" variable="b" concept="bill" />
        <mention id="written_nc16.18" variable="m" concept="measure-02" />
        <mention id="written_nc16.20" variable="b2" concept="bill" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nc16.18" variable="l" concept="lobby" />
        <mention id="written_nc16.19" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nc16.18" variable="d" concept="destroy-01" />
        <implicitrole id="written_nc16.19" parentvariable="s2" parentconcept="same-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
