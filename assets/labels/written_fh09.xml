<document>
  <sentences docid="written_fh09">
    <amr id="written_fh09.1" order="1" />
    <amr id="written_fh09.2" order="2" />
    <amr id="written_fh09.3" order="3" />
    <amr id="written_fh09.4" order="4" />
    <amr id="written_fh09.5" order="5" />
    <amr id="written_fh09.6" order="6" />
    <amr id="written_fh09.7" order="7" />
    <amr id="written_fh09.8" order="8" />
    <amr id="written_fh09.9" order="9" />
    <amr id="written_fh09.10" order="10" />
    <amr id="written_fh09.11" order="11" />
    <amr id="written_fh09.12" order="12" />
    <amr id="written_fh09.13" order="13" />
    <amr id="written_fh09.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fh09.1" variable="i" concept="i" />
        <mention id="written_fh09.2" variable="i" concept="i" />
        <mention id="written_fh09.3" variable="y" concept="you" />
        <mention id="written_fh09.11" variable="y" concept="you" />
        <mention id="written_fh09.12" variable="y" concept="you" />
        <mention id="written_fh09.13" variable="i" concept="i" />
        <mention id="written_fh09.13" variable="i2" concept="i" />
        <mention id="written_fh09.14" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fh09.1" variable="s" concept="switch-01" />
        <mention id="written_fh09.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fh09.1" variable="p" concept="product" />
        <implicitrole id="written_fh09.3" parentvariable="s" parentconcept="switch-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fh09.1" variable="p2" concept="phone" />
        <implicitrole id="written_fh09.3" parentvariable="s" parentconcept="switch-01" argument="ARG3" />
        <implicitrole id="written_fh09.4" parentvariable="g" parentconcept="go-02" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fh09.4" variable="i" concept="i" />
        <mention id="written_fh09.6" variable="y" concept="you" />
        <mention id="written_fh09.7" variable="i" concept="i" />
        <mention id="written_fh09.8" variable="s" concept="sheep" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fh09.6" variable="i" concept="it" />
        <mention id="written_fh09.7" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fh09.11" variable="a3" concept="app" />
        <mention id="written_fh09.12" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fh09.13" variable="p" concept="person" />
        <mention id="written_fh09.13" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
