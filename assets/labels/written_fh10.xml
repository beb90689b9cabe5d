<document>
  <sentences docid="written_fh10">
    <amr id="written_fh10.1" order="1" />
    <amr id="written_fh10.2" order="2" />
    <amr id="written_fh10.3" order="3" />
    <amr id="written_fh10.4" order="4" />
    <amr id="written_fh10.5" order="5" />
    <amr id="written_fh10.6" order="6" />
    <amr id="written_fh10.7" order="7" />
    <amr id="written_fh10.8" order="8" />
    <amr id="written_fh10.9" order="9" />
    <amr id="written_fh10.10" order="10" />
    <amr id="written_fh10.11" order="11" />
    <amr id="written_fh10.12" order="12" />
    <amr id="written_fh10.13" order="13" />
    <amr id="written_fh10.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fh10.1" variable="p" concept="person" />
        <implicitrole id="written_fh10.1" parentvariable="b" parentconcept="back-up-04" argument="ARG0" />
        <implicitrole id="written_fh10.1" parentvariable="w" parentconcept="withdraw-01" argument="ARG0" />
        <mention id="written_fh10.2" variable="i" concept="i" />
        <mention id="written_fh10.3" variable="y" concept="you" />
        <mention id="written_fh10.4" variable="i" concept="i" />
        <mention id="written_fh10.11" variable="h" concept="he" />
        <mention id="written_fh10.12" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <implicitrole id="written_fh10.1" parentvariable="c" parentconcept="call-01" argument="ARG1" />
        <mention id="written_fh10.2" variable="y" concept="you" />
        <mention id="written_fh10.3" variable="i" concept="i" />
        <mention id="written_fh10.4" variable="y" concept="you" />
        <mention id="written_fh10.5" variable="i" concept="i" />
        <mention id="written_fh10.6" variable="y" concept="you" />
        <mention id="written_fh10.12" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fh10.1" variable="c" concept="call-01" />
        <mention id="written_fh10.1" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fh10.3" variable="p" concept="person" />
        <mention id="written_fh10.3" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fh10.3" variable="i2" concept="it" />
        <mention id="written_fh10.4" variable="p" concept="post" />
        <mention id="written_fh10.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fh10.3" variable="r" concept="read-01" />
        <mention id="written_fh10.4" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fh10.6" variable="p" concept="person" />
        <mention id="written_fh10.7" variable="i" concept="i" />
        <mention id="written_fh10.8" variable="i" concept="i" />
        <mention id="written_fh10.13" variable="p" concept="person" />
        <mention id="written_fh10.14" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fh10.7" variable="t" concept="this" />
        <mention id="written_fh10.9" variable="i" concept="it" />
        <mention id="written_fh10.11" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fh10.9" variable="y" concept="you" />
        <mention id="written_fh10.10" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fh10.10" variable="w" concept="wreck-01" />
        <implicitrole id="written_fh10.10" parentvariable="s" parentconcept="sick-04" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fh10.13" variable="i2" concept="i" />
        <mention id="written_fh10.14" variable="y" concept="you" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
