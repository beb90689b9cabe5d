<document>
  <sentences docid="written_ft18">
    <amr id="written_ft18.1" order="1" />
    <amr id="written_ft18.2" order="2" />
    <amr id="written_ft18.3" order="3" />
    <amr id="written_ft18.4" order="4" />
    <amr id="written_ft18.5" order="5" />
    <amr id="written_ft18.6" order="6" />
    <amr id="written_ft18.7" order="7" />
    <amr id="written_ft18.8" order="8" />
    <amr id="written_ft18.9" order="9" />
    <amr id="written_ft18.10" order="10" />
    <amr id="written_ft18.11" order="11" />
    <amr id="written_ft18.12" order="12" />
    <amr id="written_ft18.13" order="13" />
    <amr id="written_ft18.14" order="14" />
    <amr id="written_ft18.15" order="15" />
    <amr id="written_ft18.16" order="16" />
    <amr id="written_ft18.17" order="17" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ft18.1" variable="s" concept="school" />
        <mention id="written_ft18.2" variable="t2" concept="there" />
        <implicitrole id="written_ft18.2" parentvariable="a2" parentconcept="administrate-01" argument="ARG1" />
        <mention id="written_ft18.6" variable="t" concept="they" />
        <mention id="written_ft18.13" variable="s" concept="school" />
        <mention id="written_ft18.16" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ft18.1" variable="f" concept="fire-02" />
        <mention id="written_ft18.3" variable="d" concept="dismiss-01" />
        <mention id="written_ft18.6" variable="i" concept="it" />
        <mention id="written_ft18.9" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ft18.1" variable="p" concept="person" />
        <implicitrole id="written_ft18.1" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_ft18.1" parentvariable="h3" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_ft18.2" variable="p" concept="person" />
        <implicitrole id="written_ft18.2" parentvariable="r" parentconcept="relation-03" argument="ARG0" />
        <mention id="written_ft18.3" variable="s2" concept="she" />
        <mention id="written_ft18.4" variable="s2" concept="she" />
        <mention id="written_ft18.5" variable="s2" concept="she" />
        <mention id="written_ft18.14" variable="s2" concept="she" />
        <mention id="written_ft18.15" variable="s" concept="she" />
        <mention id="written_ft18.16" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ft18.1" variable="o" concept="obituary" />
        <mention id="written_ft18.3" variable="t" concept="thing" />
        <mention id="written_ft18.14" variable="o" concept="obituary" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ft18.1" variable="p3" concept="person" />
        <mention id="written_ft18.14" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ft18.1" variable="p4" concept="person" />
        <implicitrole id="written_ft18.2" parentvariable="r" parentconcept="relation-03" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ft18.2" variable="r" concept="relation-03" />
        <mention id="written_ft18.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ft18.3" variable="p" concept="person" />
        <mention id="written_ft18.17" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ft18.4" variable="c2" concept="church" />
        <mention id="written_ft18.7" variable="c" concept="church" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ft18.5" variable="p" concept="person" />
        <mention id="written_ft18.12" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ft18.6" variable="r" concept="right-05" />
        <mention id="written_ft18.9" variable="r" concept="right-05" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ft18.15" variable="i" concept="i" />
        <mention id="written_ft18.16" variable="i" concept="i" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
