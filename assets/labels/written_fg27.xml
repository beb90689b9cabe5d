<document>
  <sentences docid="written_fg27">
    <amr id="written_fg27.1" order="1" />
    <amr id="written_fg27.2" order="2" />
    <amr id="written_fg27.3" order="3" />
    <amr id="written_fg27.4" order="4" />
    <amr id="written_fg27.5" order="5" />
    <amr id="written_fg27.6" order="6" />
    <amr id="written_fg27.7" order="7" />
    <amr id="written_fg27.8" order="8" />
    <amr id="written_fg27.9" order="9" />
    <amr id="written_fg27.10" order="10" />
    <amr id="written_fg27.11" order="11" />
    <amr id="written_fg27.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fg27.1" variable="m" concept="mine" />
        <implicitrole id="written_fg27.1" parentvariable="o" parentconcept="own-01" argument="ARG1" />
        <implicitrole id="written_fg27.4" parentvariable="a2" parentconcept="arrive-01" argument="ARG4" />
        <mention id="written_fg27.9" variable="m2" concept="mine" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fg27.1" variable="p2" concept="person" />
        <mention id="written_fg27.3" variable="h2" concept="he" />
        <implicitrole id="written_fg27.3" parentvariable="g" parentconcept="give-01" argument="ARG0" />
        <mention id="written_fg27.4" variable="h" concept="he" />
        <implicitrole id="written_fg27.4" parentvariable="r2" parentconcept="receive-01" argument="ARG2" />
        <mention id="written_fg27.9" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fg27.1" variable="p" concept="province" />
        <implicitrole id="written_fg27.3" parentvariable="n" parentconcept="neighbor-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fg27.3" variable="f" concept="family" />
        <mention id="written_fg27.10" variable="f" concept="family" />
        <mention id="written_fg27.11" variable="t" concept="they" />
        <mention id="written_fg27.12" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fg27.3" variable="g" concept="give-01" />
        <mention id="written_fg27.11" variable="p" concept="pay-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fg27.4" variable="p" concept="person" />
        <mention id="written_fg27.5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fg27.6" variable="w" concept="woman" />
        <mention id="written_fg27.7" variable="s" concept="she" />
        <mention id="written_fg27.10" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fg27.7" variable="a" concept="article" />
        <mention id="written_fg27.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fg27.7" variable="b" concept="blog" />
        <implicitrole id="written_fg27.8" parentvariable="d" parentconcept="delete-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fg27.10" variable="i" concept="i" />
        <mention id="written_fg27.12" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fg27.10" variable="h" concept="hate-01" />
        <implicitrole id="written_fg27.12" parentvariable="c" parentconcept="criticize-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
