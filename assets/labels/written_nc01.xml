<document>
  <sentences docid="written_nc01">
    <amr id="written_nc01.1" order="1" />
    <amr id="written_nc01.2" order="2" />
    <amr id="written_nc01.3" order="3" />
    <amr id="written_nc01.4" order="4" />
    <amr id="written_nc01.5" order="5" />
    <amr id="written_nc01.6" order="6" />
    <amr id="written_nc01.7" order="7" />
    <amr id="written_nc01.8" order="8" />
    <amr id="written_nc01.9" order="9" />
    <amr id="written_nc01.10" order="10" />
    <amr id="written_nc01.11" order="11" />
    <amr id="written_nc01.12" order="12" />
    <amr id="written_nc01.13" order="13" />
    <amr id="written_nc01.14" order="14" />
    <amr id="written_nc01.15" order="15" />
    <amr id="written_nc01.16" order="16" />
    <amr id="written_nc01.17" order="17" />
    <amr id="written_nc01.18" order="18" />
    <amr id="written_nc01.19" order="19" />
    <amr id="written_nc01.20" order="20" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nc01.1" variable="i" concept="i" />
        <mention id="written_nc01.2" variable="i" concept="i" />
        <mention id="written_nc01.3" variable="i" concept="i" />
        <implicitrole id="written_nc01.3" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_nc01.6" variable="i" concept="i" />
        <implicitrole id="written_nc01.8" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_nc01.11" variable="i" concept="i" />
        <implicitrole id="written_nc01.11" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_nc01.12" variable="i" concept="i" />
        <mention id="written_nc01.15" variable="i" concept="i" />
        <implicitrole id="written_nc01.18" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_nc01.19" variable="i" concept="i" />
        <mention id="written_nc01.20" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nc01.1" variable="p" concept="person" />
        <implicitrole id="written_nc01.3" parentvariable="w" parentconcept="write-01" argument="ARG2" />
        <mention id="written_nc01.9" variable="y" concept="you" />
        <mention id="written_nc01.13" variable="y" concept="you" />
        <mention id="written_nc01.17" variable="y" concept="you" />
        <mention id="written_nc01.18" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nc01.1" variable="s" concept="scarf" />
        <mention id="written_nc01.2" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nc01.3" variable="p" concept="person" />
        <mention id="written_nc01.4" variable="s" concept="she" />
        <mention id="written_nc01.5" variable="s" concept="she" />
        <mention id="written_nc01.6" variable="s" concept="she" />
        <mention id="written_nc01.8" variable="p2" concept="person" />
        <mention id="written_nc01.11" variable="p" concept="person" />
        <mention id="written_nc01.18" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nc01.3" variable="w2" concept="we" />
        <mention id="written_nc01.6" variable="a2" concept="and" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nc01.4" variable="k" concept="kitchen" />
        <mention id="written_nc01.4" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nc01.4" variable="a" concept="and" />
        <mention id="written_nc01.5" variable="b2" concept="business" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nc01.6" variable="p" concept="person" />
        <mention id="written_nc01.7" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nc01.6" variable="a" concept="and" />
        <mention id="written_nc01.7" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nc01.8" variable="p" concept="person" />
        <mention id="written_nc01.9" variable="p" concept="person" />
        <mention id="written_nc01.10" variable="s" concept="she" />
        <implicitrole id="written_nc01.11" parentvariable="s" parentconcept="speak-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nc01.8" variable="c" concept="come-01" />
        <mention id="written_nc01.11" variable="v" concept="visit-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nc01.8" variable="r" concept="recommend-01" />
        <mention id="written_nc01.12" variable="i2" concept="idea" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nc01.10" variable="b2" concept="brochure" />
        <mention id="written_nc01.11" variable="t" concept="they" />
        <implicitrole id="written_nc01.11" parentvariable="h" parentconcept="hide-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nc01.12" variable="t" concept="think-01" />
        <mention id="written_nc01.13" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nc01.14" variable="p" concept="place" />
        <implicitrole id="written_nc01.14" parentvariable="h2" parentconcept="have-03" argument="ARG0" />
        <mention id="written_nc01.15" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nc01.15" variable="m" concept="matron" />
        <mention id="written_nc01.16" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nc01.17" variable="c" concept="come-01" />
        <implicitrole id="written_nc01.19" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
