<document>
  <sentences docid="written_na02">
    <amr id="written_na02.1" order="1" />
    <amr id="written_na02.2" order="2" />
    <amr id="written_na02.3" order="3" />
    <amr id="written_na02.4" order="4" />
    <amr id="written_na02.5" order="5" />
    <amr id="written_na02.6" order="6" />
    <amr id="written_na02.7" order="7" />
    <amr id="written_na02.8" order="8" />
    <amr id="written_na02.9" order="9" />
    <amr id="written_na02.10" order="10" />
    <amr id="written_na02.11" order="11" />
    <amr id="written_na02.12" order="12" />
    <amr id="written_na02.13" order="13" />
    <amr id="written_na02.14" order="14" />
    <amr id="written_na02.15" order="15" />
    <amr id="written_na02.16" order="16" />
    <amr id="written_na02.17" order="17" />
    <amr id="written_na02.18" order="18" />
    <amr id="written_na02.19" order="19" />
    <amr id="written_na02.20" order="20" />
    <amr id="written_na02.21" order="21" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_na02.1" variable="r" concept="rabbit" />
        <mention id="written_na02.2" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <implicitrole id="written_na02.3" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_na02.3" parentvariable="h2" parentconcept="help-01" argument="ARG2" />
        <mention id="written_na02.4" variable="y" concept="you" />
        <mention id="written_na02.5" variable="y" concept="you" />
        <implicitrole id="written_na02.7" parentvariable="t" parentconcept="take-01" argument="ARG0" />
        <implicitrole id="written_na02.7" parentvariable="p2" parentconcept="push-01" argument="ARG0" />
        <mention id="written_na02.8" variable="y" concept="you" />
        <mention id="written_na02.9" variable="y" concept="you" />
        <mention id="written_na02.10" variable="y" concept="you" />
        <mention id="written_na02.11" variable="y" concept="you" />
        <mention id="written_na02.12" variable="y" concept="you" />
        <mention id="written_na02.13" variable="y" concept="you" />
        <implicitrole id="written_na02.14" parentvariable="p" parentconcept="press-01" argument="ARG0" />
        <mention id="written_na02.16" variable="y" concept="you" />
        <implicitrole id="written_na02.17" parentvariable="f" parentconcept="flip-01" argument="ARG0" />
        <mention id="written_na02.20" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_na02.3" variable="p" concept="person" />
        <mention id="written_na02.5" variable="p" concept="person" />
        <mention id="written_na02.6" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_na02.4" variable="r" concept="rabbit" />
        <mention id="written_na02.5" variable="h3" concept="he" />
        <mention id="written_na02.6" variable="h2" concept="he" />
        <mention id="written_na02.11" variable="h2" concept="he" />
        <mention id="written_na02.20" variable="g" concept="guy" />
        <mention id="written_na02.21" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_na02.4" variable="t" concept="towel" />
        <implicitrole id="written_na02.5" parentvariable="w" parentconcept="wrap-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_na02.5" variable="p2" concept="paw" />
        <mention id="written_na02.7" variable="p" concept="paw" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_na02.8" variable="v" concept="vein" />
        <mention id="written_na02.9" variable="i" concept="it" />
        <mention id="written_na02.10" variable="v" concept="vein" />
        <implicitrole id="written_na02.11" parentvariable="c" parentconcept="close-10" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_na02.8" variable="n" concept="nail" />
        <implicitrole id="written_na02.13" parentvariable="c" parentconcept="cut-01" argument="ARG1" />
        <mention id="written_na02.14" variable="n" concept="nail" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_na02.10" variable="c" concept="clipper" />
        <implicitrole id="written_na02.10" parentvariable="s" parentconcept="squeeze-01" argument="ARG1" />
        <mention id="written_na02.12" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_na02.14" variable="b" concept="bleed-01" />
        <mention id="written_na02.15" variable="b" concept="bleed-01" />
        <mention id="written_na02.16" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_na02.17" variable="f" concept="flip-01" />
        <mention id="written_na02.18" variable="t" concept="this" />
        <mention id="written_na02.19" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_na02.17" variable="r" concept="rabbit" />
        <mention id="written_na02.18" variable="a2" concept="animal" />
        <implicitrole id="written_na02.19" parentvariable="t" parentconcept="terrify-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
