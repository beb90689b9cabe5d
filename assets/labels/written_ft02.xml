<document>
  <sentences docid="written_ft02">
    <amr id="written_ft02.1" order="1" />
    <amr id="written_ft02.2" order="2" />
    <amr id="written_ft02.3" order="3" />
    <amr id="written_ft02.4" order="4" />
    <amr id="written_ft02.5" order="5" />
    <amr id="written_ft02.6" order="6" />
    <amr id="written_ft02.7" order="7" />
    <amr id="written_ft02.8" order="8" />
    <amr id="written_ft02.9" order="9" />
    <amr id="written_ft02.10" order="10" />
    <amr id="written_ft02.11" order="11" />
    <amr id="written_ft02.12" order="12" />
    <amr id="written_ft02.13" order="13" />
    <amr id="written_ft02.14" order="14" />
    <amr id="written_ft02.15" order="15" />
    <amr id="written_ft02.16" order="16" />
    <amr id="written_ft02.17" order="17" />
    <amr id="written_ft02.18" order="18" />
    <amr id="written_ft02.19" order="19" />
    <amr id="written_ft02.20" order="20" />
    <amr id="written_ft02.21" order="21" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ft02.1" variable="y" concept="you" />
        <mention id="written_ft02.2" variable="p3" concept="person" />
        <mention id="written_ft02.4" variable="y" concept="you" />
        <mention id="written_ft02.5" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ft02.1" variable="m" concept="morality" />
        <mention id="written_ft02.6" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ft02.2" variable="i" concept="i" />
        <mention id="written_ft02.6" variable="y" concept="you" />
        <mention id="written_ft02.8" variable="y" concept="you" />
        <implicitrole id="written_ft02.9" parentvariable="m" parentconcept="make-01" argument="ARG0" />
        <mention id="written_ft02.10" variable="i" concept="i" />
        <mention id="written_ft02.14" variable="y" concept="you" />
        <mention id="written_ft02.14" variable="y2" concept="you" />
        <mention id="written_ft02.19" variable="i" concept="i" />
        <implicitrole id="written_ft02.20" parentvariable="h" parentconcept="honest-01" argument="ARG0" />
        <mention id="written_ft02.21" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ft02.3" variable="p" concept="prefer-01" />
        <mention id="written_ft02.4" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ft02.3" variable="w2" concept="we" />
        <mention id="written_ft02.7" variable="w" concept="we" />
        <mention id="written_ft02.10" variable="w" concept="we" />
        <mention id="written_ft02.11" variable="w" concept="we" />
        <mention id="written_ft02.15" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ft02.6" variable="i" concept="i" />
        <mention id="written_ft02.14" variable="i" concept="i" />
        <mention id="written_ft02.19" variable="y" concept="you" />
        <mention id="written_ft02.20" variable="i" concept="i" />
        <mention id="written_ft02.21" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ft02.8" variable="b" concept="book" />
        <implicitrole id="written_ft02.8" parentvariable="p" parentconcept="permit-01" argument="ARG0" />
        <mention id="written_ft02.13" variable="t" concept="text" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ft02.8" variable="d" concept="decide-01" />
        <mention id="written_ft02.9" variable="d" concept="decide-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ft02.12" variable="m" concept="movement-07" />
        <mention id="written_ft02.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ft02.14" variable="g2" concept="god" />
        <mention id="written_ft02.15" variable="h" concept="he" />
        <mention id="written_ft02.15" variable="h3" concept="he" />
        <mention id="written_ft02.16" variable="h" concept="he" />
        <mention id="written_ft02.17" variable="h" concept="he" />
        <mention id="written_ft02.18" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ft02.14" variable="q" concept="question-01" />
        <mention id="written_ft02.16" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ft02.16" variable="n" concept="nature" />
        <mention id="written_ft02.18" variable="n" concept="nature" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ft02.17" variable="o" concept="order-01" />
        <mention id="written_ft02.18" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_ft02.20" variable="s" concept="sociopath" />
        <mention id="written_ft02.21" variable="t3" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
