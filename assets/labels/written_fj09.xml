<document>
  <sentences docid="written_fj09">
    <amr id="written_fj09.1" order="1" />
    <amr id="written_fj09.2" order="2" />
    <amr id="written_fj09.3" order="3" />
    <amr id="written_fj09.4" order="4" />
    <amr id="written_fj09.5" order="5" />
    <amr id="written_fj09.6" order="6" />
    <amr id="written_fj09.7" order="7" />
    <amr id="written_fj09.8" order="8" />
    <amr id="written_fj09.9" order="9" />
    <amr id="written_fj09.10" order="10" />
    <amr id="written_fj09.11" order="11" />
    <amr id="written_fj09.12" order="12" />
    <amr id="written_fj09.13" order="13" />
    <amr id="written_fj09.14" order="14" />
    <amr id="written_fj09.15" order="15" />
    <amr id="written_fj09.16" order="16" />
    <amr id="written_fj09.17" order="17" />
    <amr id="written_fj09.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fj09.1" variable="i" concept="i" />
        <mention id="written_fj09.2" variable="i" concept="i" />
        <mention id="written_fj09.3" variable="y" concept="you" />
        <mention id="written_fj09.3" variable="y2" concept="you" />
        <mention id="written_fj09.5" variable="i" concept="i" />
        <mention id="written_fj09.6" variable="i" concept="i" />
        <mention id="written_fj09.7" variable="y" concept="you" />
        <mention id="written_fj09.12" variable="h" concept="he" />
        <mention id="written_fj09.13" variable="h" concept="he" />
        <mention id="written_fj09.14" variable="i" concept="i" />
        <mention id="written_fj09.15" variable="i" concept="i" />
        <mention id="written_fj09.16" variable="y" concept="you" />
        <mention id="written_fj09.18" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fj09.1" variable="p" concept="person" />
        <mention id="written_fj09.3" variable="t" concept="they" />
        <mention id="written_fj09.6" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fj09.1" variable="r" concept="raise-01" />
        <mention id="written_fj09.17" variable="i" concept="increase-01" />
        <mention id="written_fj09.18" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fj09.2" variable="s" concept="shop" />
        <mention id="written_fj09.3" variable="i" concept="it" />
        <mention id="written_fj09.15" variable="b" concept="business" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fj09.3" variable="e" concept="employ-01" />
        <implicitrole id="written_fj09.5" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fj09.7" variable="g" concept="guy" />
        <mention id="written_fj09.8" variable="g" concept="guy" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fj09.12" variable="i" concept="i" />
        <mention id="written_fj09.13" variable="i" concept="i" />
        <mention id="written_fj09.15" variable="y" concept="you" />
        <mention id="written_fj09.16" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fj09.12" variable="p2" concept="person" />
        <mention id="written_fj09.15" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fj09.16" variable="c" concept="company" />
        <mention id="written_fj09.17" variable="c2" concept="company" />
        <mention id="written_fj09.18" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
