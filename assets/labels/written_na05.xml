<document>
  <sentences docid="written_na05">
    <amr id="written_na05.1" order="1" speaker="Marisol" />
    <amr id="written_na05.2" order="2" speaker="Teo" />
    <amr id="written_na05.3" order="3" speaker="Marisol" />
    <amr id="written_na05.4" order="4" speaker="Marisol" />
    <amr id="written_na05.5" order="5" speaker="Marisol" />
    <amr id="written_na05.6" order="6" speaker="Marisol" />
    <amr id="written_na05.7" order="7" speaker="Teo" />
    <amr id="written_na05.8" order="8" speaker="Marisol" />
    <amr id="written_na05.9" order="9" speaker="Marisol" />
    <amr id="written_na05.10" order="10" speaker="Teo" />
    <amr id="written_na05.11" order="11" speaker="Marisol" />
    <amr id="written_na05.12" order="12" speaker="Teo" />
    <amr id="written_na05.13" order="13" speaker="Marisol" />
    <amr id="written_na05.14" order="14" speaker="Marisol" />
    <amr id="written_na05.15" order="15" speaker="Teo" />
    <amr id="written_na05.16" order="16" speaker="Marisol" />
    <amr id="written_na05.17" order="17" speaker="Marisol" />
    <amr id="written_na05.18" order="18" speaker="Teo" />
    <amr id="written_na05.19" order="19" speaker="Marisol" />
    <amr id="written_na05.20" order="20" speaker="Marisol" />
    <amr id="written_na05.21" order="21" speaker="Teo" />
    <amr id="written_na05.22" order="22" speaker="Marisol" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_na05.1" variable="i" concept="i" />
        <mention id="written_na05.1" variable="i2" concept="i" />
        <mention id="written_na05.2" variable="y" concept="you" />
        <mention id="written_na05.3" variable="i" concept="i" />
        <mention id="written_na05.5" variable="i" concept="i" />
        <implicitrole id="written_na05.16" parentvariable="g" parentconcept="give-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_na05.1" variable="p" concept="person" />
        <mention id="written_na05.1" variable="p2" concept="person" />
        <mention id="written_na05.2" variable="i" concept="i" />
        <implicitrole id="written_na05.2" parentvariable="p" parentconcept="promise-01" argument="ARG1" />
        <implicitrole id="written_na05.3" parentvariable="p" parentconcept="promise-01" argument="ARG1" />
        <mention id="written_na05.11" variable="y" concept="you" />
        <mention id="written_na05.12" variable="i2" concept="i" />
        <implicitrole id="written_na05.13" parentvariable="a" parentconcept="ask-01" argument="ARG0" />
        <mention id="written_na05.16" variable="y" concept="you" />
        <mention id="written_na05.16" variable="y2" concept="you" />
        <mention id="written_na05.19" variable="y" concept="you" />
        <mention id="written_na05.21" variable="i" concept="i" />
        <mention id="written_na05.22" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_na05.1" variable="w" concept="we" />
        <mention id="written_na05.10" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_na05.1" variable="c" concept="candle" />
        <mention id="written_na05.20" variable="c" concept="candle" />
        <mention id="written_na05.21" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_na05.1" variable="t" concept="teacup" />
        <mention id="written_na05.5" variable="o" concept="one" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_na05.2" variable="p2" concept="pizza" />
        <mention id="written_na05.3" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_na05.2" variable="p" concept="promise-01" />
        <mention id="written_na05.3" variable="p" concept="promise-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_na05.4" variable="y" concept="you" />
        <mention id="written_na05.6" variable="y" concept="you" />
        <mention id="written_na05.9" variable="y" concept="you" />
        <mention id="written_na05.14" variable="y" concept="you" />
        <implicitrole id="written_na05.17" parentvariable="s" parentconcept="stir-01" argument="ARG0" />
        <implicitrole id="written_na05.17" parentvariable="p" parentconcept="pour-01" argument="ARG0" />
        <implicitrole id="written_na05.17" parentvariable="s3" parentconcept="save-01" argument="ARG0" />
        <mention id="written_na05.20" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_na05.4" variable="c2" concept="cup" />
        <mention id="written_na05.8" variable="c" concept="cup" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_na05.6" variable="w" concept="wick" />
        <mention id="written_na05.7" variable="i" concept="it" />
        <mention id="written_na05.18" variable="w" concept="wick" />
        <mention id="written_na05.19" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_na05.9" variable="w" concept="wax" />
        <mention id="written_na05.10" variable="i" concept="it" />
        <mention id="written_na05.14" variable="w" concept="wax" />
        <implicitrole id="written_na05.14" parentvariable="a2" parentconcept="add-02" argument="ARG2" />
        <implicitrole id="written_na05.17" parentvariable="s" parentconcept="stir-01" argument="ARG1" />
        <implicitrole id="written_na05.17" parentvariable="p" parentconcept="pour-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_na05.10" variable="m" concept="microwave-01" />
        <mention id="written_na05.11" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_na05.11" variable="p" concept="person" />
        <mention id="written_na05.12" variable="s" concept="she" />
        <mention id="written_na05.13" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_na05.14" variable="o" concept="oil" />
        <mention id="written_na05.15" variable="s2" concept="stuff" />
        <mention id="written_na05.16" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_na05.17" variable="w2" concept="wax" />
        <mention id="written_na05.20" variable="w" concept="wax" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_na05.17" variable="s3" concept="save-01" />
        <mention id="written_na05.20" variable="s" concept="save-01" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_na05.18" variable="f" concept="fall-01" />
        <mention id="written_na05.19" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_na05.20" variable="h" concept="hole" />
        <implicitrole id="written_na05.20" parentvariable="f" parentconcept="fill-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
