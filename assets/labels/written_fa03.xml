<document>
  <sentences docid="written_fa03">
    <amr id="written_fa03.1" order="1" />
    <amr id="written_fa03.2" order="2" />
    <amr id="written_fa03.3" order="3" />
    <amr id="written_fa03.4" order="4" />
    <amr id="written_fa03.5" order="5" />
    <amr id="written_fa03.6" order="6" />
    <amr id="written_fa03.7" order="7" />
    <amr id="written_fa03.8" order="8" />
    <amr id="written_fa03.9" order="9" />
    <amr id="written_fa03.10" order="10" />
    <amr id="written_fa03.11" order="11" />
    <amr id="written_fa03.12" order="12" />
    <amr id="written_fa03.13" order="13" />
    <amr id="written_fa03.14" order="14" />
    <amr id="written_fa03.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fa03.1" variable="h" concept="hall" />
        <mention id="written_fa03.2" variable="i" concept="it" />
        <mention id="written_fa03.6" variable="t" concept="there" />
        <mention id="written_fa03.11" variable="m" concept="meet-03" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fa03.1" variable="p" concept="person" />
        <mention id="written_fa03.3" variable="h" concept="he" />
        <mention id="written_fa03.4" variable="p" concept="person" />
        <mention id="written_fa03.7" variable="p" concept="person" />
        <mention id="written_fa03.12" variable="h" concept="he" />
        <mention id="written_fa03.13" variable="h" concept="he" />
        <mention id="written_fa03.15" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="written_fa03.1" parentvariable="g" parentconcept="go-02" argument="ARG0" />
        <mention id="written_fa03.11" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fa03.2" variable="p" concept="person" />
        <mention id="written_fa03.5" variable="c2" concept="crowd" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fa03.3" variable="g2" concept="guy" />
        <mention id="written_fa03.4" variable="h" concept="he" />
        <mention id="written_fa03.5" variable="g" concept="guy" />
        <mention id="written_fa03.7" variable="m" concept="man" />
        <mention id="written_fa03.8" variable="h" concept="he" />
        <mention id="written_fa03.9" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fa03.3" variable="b2" concept="bail-out-02" />
        <mention id="written_fa03.12" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fa03.6" variable="i" concept="i" />
        <mention id="written_fa03.8" variable="i" concept="i" />
        <mention id="written_fa03.10" variable="y" concept="you" />
        <mention id="written_fa03.11" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fa03.12" variable="v" concept="vote-01" />
        <mention id="written_fa03.13" variable="v" concept="vote-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fa03.13" variable="s" concept="say-01" />
        <mention id="written_fa03.14" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
