<document>
  <sentences docid="written_fh22">
    <amr id="written_fh22.1" order="1" />
    <amr id="written_fh22.2" order="2" />
    <amr id="written_fh22.3" order="3" />
    <amr id="written_fh22.4" order="4" />
    <amr id="written_fh22.5" order="5" />
    <amr id="written_fh22.6" order="6" />
    <amr id="written_fh22.7" order="7" />
    <amr id="written_fh22.8" order="8" />
    <amr id="written_fh22.9" order="9" />
    <amr id="written_fh22.10" order="10" />
    <amr id="written_fh22.11" order="11" />
    <amr id="written_fh22.12" order="12" />
    <amr id="written_fh22.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fh22.1" variable="c" concept="cyclist" />
        <mention id="written_fh22.3" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fh22.2" variable="o" concept="one" />
        <mention id="written_fh22.5" variable="g" concept="guy" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fh22.2" variable="p" concept="person" />
        <mention id="written_fh22.5" variable="p" concept="person" />
        <mention id="written_fh22.11" variable="p" concept="person" />
        <mention id="written_fh22.12" variable="s" concept="she" />
        <mention id="written_fh22.13" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fh22.2" variable="i" concept="i" />
        <mention id="written_fh22.4" variable="y" concept="you" />
        <mention id="written_fh22.5" variable="y" concept="you" />
        <mention id="written_fh22.6" variable="y" concept="you" />
        <mention id="written_fh22.7" variable="i" concept="i" />
        <mention id="written_fh22.11" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fh22.2" variable="t" concept="take-out-11" />
        <mention id="written_fh22.5" variable="h" concept="hit-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fh22.3" variable="t2" concept="thing" />
        <mention id="written_fh22.4" variable="t" concept="tax-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fh22.4" variable="i" concept="i" />
        <mention id="written_fh22.5" variable="i2" concept="i" />
        <mention id="written_fh22.6" variable="i" concept="i" />
        <mention id="written_fh22.8" variable="i" concept="i" />
        <mention id="written_fh22.10" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fh22.8" variable="v" concept="van" />
        <implicitrole id="written_fh22.9" parentvariable="d" parentconcept="drive-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fh22.8" variable="k" concept="knock-off-05" />
        <implicitrole id="written_fh22.8" parentvariable="w" parentconcept="witness-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fh22.10" variable="p" concept="possible-01" />
        <mention id="written_fh22.11" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
